#include "core/clues/kinds.h"
#include "core/neighbors.h"

#include <algorithm>

namespace ninefold::clues {

/// Two neighbors with the same mark are not compared.
void reduceExtremum(const Clue& clue, Reduction& reduction)
{
    const Cell marked = clue.cells.front();
    for (const Offset step : sideSteps) {
        const std::optional<Cell> neighbor = marked.moved(step, reduction.side());
        if (!neighbor
            || std::ranges::binary_search(reduction.plan().clues, Clue{clue.kind, {*neighbor}}))
            continue;
        if (clue.kind == ClueKind::Minimum)
            reduction.pair(marked, *neighbor, std::less());
        else
            reduction.pair(marked, *neighbor, std::greater());
    }
}

} // namespace ninefold::clues
