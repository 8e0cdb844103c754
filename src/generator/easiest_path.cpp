#include "generator/easiest_path.h"

#include "logic/grading.h"
#include "logic/steps.h"

#include <algorithm>

namespace ninefold {
namespace {

std::optional<Level> levelBelow(Technique technique)
{
    const auto level = static_cast<std::size_t>(levelOf(technique));
    return level == 0 ? std::nullopt : std::optional(allLevels[level - 1]);
}

/// Walks the path, in strides through the levels below the technique of interest.
class Walk {
public:
    Walk(const Grid& puzzle, Technique wanted, Technique ceiling, const std::stop_token& stop)
        : m_board(puzzle), m_wanted(wanted), m_ceiling(ceiling), m_stride(levelBelow(wanted)),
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
