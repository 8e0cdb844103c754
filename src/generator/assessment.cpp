#include "generator/assessment.h"

#include "logic/grading.h"
#include "logic/steps.h"
#include "solver/solver.h"

#include <algorithm>

namespace ninefold {
namespace {

/// The hardest on the easiest path, without the steps that cannot change the answer.
std::optional<Technique> hardestTechnique(const Grid& puzzle, const std::stop_token& stop)
{
    // The last technique takes longest by far, and is the answer wherever the others fail.
    const SearchOptions options{.uniquenessProven = true,
                                .techniques =
                                    TechniqueSet::all() - TechniqueSet{allTechniques.back()},
                                .stop = stop};
    const TechniqueSet possible = techniquesFor(puzzle.layout());
    CandidateBoard board(puzzle);
    std::optional<Technique> hardest;
    while (!board.isFull()) {
        const std::optional<Step> step = nextStep(board, options);
        if (!step)
            return allTechniques.back();
        board.apply(*step);
        hardest = std::max(hardest.value_or(step->technique), step->technique);
        const TechniqueSet harder = possible - TechniqueSet::upTo(*hardest);
        if (const Level next = levelOf(harder.easiest()); next > Level::Easy)
            advance(board, next > Level::Medium ? Level::Medium : Level::Easy);
    }
    return hardest;
}

/// Walks the path, in strides through the levels below the technique of interest.
class Walk {
public:
    Walk(const Grid& puzzle, Technique wanted, Technique ceiling, const std::stop_token& stop)
        : m_board(puzzle), m_wanted(wanted), m_ceiling(ceiling),
          m_stride(levelBelow(levelOf(wanted))),
          m_options{
              .uniquenessProven = true, .techniques = TechniqueSet::upTo(ceiling), .stop = stop}
    {
        if (m_stride)
            m_options.techniques = m_options.techniques - TechniqueSet::upTo(*m_stride);
    }

    [[nodiscard]] std::optional<CandidateBoard> toFirstUse()
    {
        while (const auto step = nextOfInterest()) {
            if (step->technique == m_wanted)
                return m_board;
            m_board.apply(*step);
        }
        return std::nullopt;
    }

    [[nodiscard]] bool reachesTheEnd()
    {
        // The last technique finishes every classic puzzle, at a cost that can be saved.
        if (m_ceiling == allTechniques.back() && m_board.layout().isClassic())
            return true;
        while (const auto step = nextOfInterest())
            m_board.apply(*step);
        return m_board.isFull();
    }

private:
    std::optional<Step> nextOfInterest()
    {
        if (m_stride)
            advance(m_board, *m_stride, m_options.stop);
        return nextStep(m_board, m_options);
    }

    CandidateBoard m_board;
    Technique m_wanted;
    Technique m_ceiling;
    std::optional<Level> m_stride;
    SearchOptions m_options;
};

} // namespace

Result<Assessment, Unrated> assess(const Grid& puzzle, const std::stop_token& stop)
{
    if (const Verdict verdict = solve(puzzle, stop).verdict;
        verdict != Verdict::Unique && !stop.stop_requested())
        return verdict == Verdict::None ? Unrated::NoSolution : Unrated::SeveralSolutions;
    const bool isClassic = puzzle.layout().isClassic();
    const Assessment found{isClassic ? ratingOf(puzzle, stop) : std::nullopt,
                           hardestTechnique(puzzle, stop)};
    const bool isStuck = found.hardest == allTechniques.back() && !isClassic
                         && !levelOf(puzzle, Level::Extreme, stop);
    if (stop.stop_requested())
        return Unrated::Stopped;
    if (isStuck)
        return Unrated::BeyondTechniques;
    return found;
}

std::optional<CandidateBoard> firstUse(const Grid& puzzle, Technique technique,
                                       const std::stop_token& stop)
{
    return Walk(puzzle, technique, allTechniques.back(), stop).toFirstUse();
}

std::optional<CandidateBoard> firstUseAsHardest(const Grid& puzzle, Technique technique,
                                                const std::stop_token& stop)
{
    Walk walk(puzzle, technique, std::max(technique, Technique::HiddenSingle), stop);
    const auto board = walk.toFirstUse();
    return board && walk.reachesTheEnd() ? board : std::nullopt;
}

} // namespace ninefold
