#include "core/clues/kinds.h"

namespace ninefold::clues {

void reduceLittleKiller(const Clue& clue, Reduction& reduction)
{
    std::map<Cell, int> coefficients;
    for (const Cell cell : clue.cells)
        coefficients[cell] = 1;
    reduction.sum(coefficients, *clue.value);
}

} // namespace ninefold::clues
