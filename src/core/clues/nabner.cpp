#include "core/clues/kinds.h"

#include <cstdlib>

namespace ninefold::clues {

/// No two digits on the line are equal or consecutive.
void reduceNabner(const Clue& clue, Reduction& reduction)
{
    const Cells cells = listOf(clue.area());
    // No pair of cells would notice that there are too few digits for the whole line.
    if (std::ssize(cells) > (reduction.side() + 1) / 2)
        return reduction.refuseClue();
    for (std::size_t distance = 1; distance < cells.size(); ++distance)
        reduction.pairAlong(
            cells, [](int first, int second) { return std::abs(first - second) > 1; }, distance);
}

} // namespace ninefold::clues
