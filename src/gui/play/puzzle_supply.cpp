#include "gui/play/puzzle_supply.h"

#include "generator/generator.h"

#include <algorithm>

namespace ninefold {

std::optional<Grid> PuzzleSupply::take(Level level)
{
    const auto taken = m_ready.extract(level);
    restock(level);
    return taken ? std::optional(taken.mapped()) : std::nullopt;
}

void PuzzleSupply::restock(Level first)
{
    const auto isMissing = [this](Level level) { return !m_ready.contains(level); };
    const auto* next = std::ranges::find_if(allLevels, isMissing);
    if (next == allLevels.end())
        return;
    const Level level = isMissing(first) ? first : *next;
    m_job.start(
        [level](std::stop_token stop) {
            return generatePuzzle({.level = level}, freshSeed(), 0, stop);
        },
        [this, level](const auto& puzzle) {
            m_ready[level] = puzzle->givens;
            restock(level);
            emit restocked(level);
        });
}

} // namespace ninefold
