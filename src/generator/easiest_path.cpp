#include "generator/easiest_path.h"

#include "logic/grading.h"
#include "logic/steps.h"

#include <algorithm>

namespace ninefold {
namespace {

/// Walks the path, in strides through the levels below the technique of interest.
class Walk {
public:
    Walk(const Grid& puzzle, Technique wanted, Technique ceiling, const std::stop_token& stop)
        : m_board(puzzle), m_wanted(wanted), m_ceiling(ceiling),
          m_options{.uniquenessProven = true, .stop = stop}
    {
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
        // The last technique finishes every puzzle, at a cost that can be saved.
        if (m_ceiling == allTechniques.back())
            return true;
        while (const auto step = nextOfInterest())
            m_board.apply(*step);
        return m_board.isFull();
    }

private:
    std::optional<Step> nextOfInterest()
    {
        const Level level = levelOf(m_wanted);
        if (level > Level::Easy)
            advance(m_board, allLevels[static_cast<std::size_t>(level) - 1]);
        for (const Technique technique : allTechniques) {
            if (technique > m_ceiling || m_board.isFull())
                break;
            if (levelOf(technique) < level)
                continue;
            if (auto step = firstStep(m_board, technique, m_options))
                return step;
        }
        return std::nullopt;
    }

    CandidateBoard m_board;
    Technique m_wanted;
    Technique m_ceiling;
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
