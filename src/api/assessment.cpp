#include "api/assessment.h"

#include "logic/grading.h"
#include "logic/steps.h"
#include "solver/solver.h"

#include <algorithm>
#include <span>

namespace ninefold {
namespace {

/// `nextStep`, but for the last technique. That one finishes any puzzle and takes longest by far.
std::optional<Step> stepShortOfTheLast(const CandidateBoard& board, const std::stop_token& stop)
{
    const SearchOptions options{.uniquenessProven = true, .stop = stop};
    for (const Technique technique : std::span(allTechniques).first(allTechniques.size() - 1)) {
        if (auto step = firstStep(board, technique, options))
            return step;
    }
    return std::nullopt;
}

/// `solvePath(...).hardestTechnique()`, without the steps that cannot change the answer.
std::optional<Technique> hardestTechnique(const Grid& puzzle, const std::stop_token& stop)
{
    CandidateBoard board(puzzle);
    std::optional<Technique> hardest;
    while (!board.isFull()) {
        const std::optional<Step> step = stepShortOfTheLast(board, stop);
        if (!step)
            return allTechniques.back();
        board.apply(*step);
        hardest = std::max(hardest.value_or(step->technique), step->technique);
        if (hardest >= Technique::Claiming)
            advance(board, Level::Medium);
        else if (hardest >= Technique::HiddenSingle)
            advance(board, Level::Easy);
    }
    return hardest;
}

} // namespace

Result<Assessment, Unrated> assess(const Grid& puzzle, const std::stop_token& stop)
{
    if (const Verdict verdict = solve(puzzle).verdict; verdict != Verdict::Unique)
        return verdict == Verdict::None ? Unrated::NoSolution : Unrated::SeveralSolutions;
    const std::optional<Rating> rating = ratingOf(puzzle, stop);
    const std::optional<Technique> hardest = hardestTechnique(puzzle, stop);
    if (!rating || stop.stop_requested())
        return Unrated::Stopped;
    return Assessment{*rating, hardest};
}

} // namespace ninefold
