#include "core/clues/kinds.h"

#include <ranges>
#include <utility>

namespace ninefold::clues {

/// A bulb of several cells is a decimal number.
void reduceArrow(const Clue& clue, Reduction& reduction)
{
    std::map<Cell, int> coefficients;
    for (const Cell cell : clue.cells | std::views::drop(1))
        ++coefficients[cell];
    for (int weight = 1; const Cell cell : clue.partners | std::views::reverse)
        coefficients[cell] -= std::exchange(weight, weight * 10);
    reduction.sum(coefficients, 0);
}

void reduceDoubleArrow(const Clue& clue, Reduction& reduction)
{
    const Cells& line = clue.cells;
    if (line.size() > 2)
        reduction.balance({line.begin() + 1, line.end() - 1}, {line.front(), line.back()});
}

} // namespace ninefold::clues
