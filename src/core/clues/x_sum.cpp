#include "core/clues/kinds.h"
#include "core/clues/support.h"
#include "core/digit_sums.h"

namespace ninefold::clues {

void reduceXSum(const Clue& clue, Reduction& reduction)
{
    reduction.group(clue.cells, [sum = *clue.value](std::span<DigitSet> cells) {
        const int side = static_cast<int>(cells.size());
        Support support(cells);
        for (const Digit first : cells.front()) {
            for (const DigitSet added : digitSetsWith(first.value(), sum, side)) {
                if (added.contains(first))
                    support.tryToFill({{0, 1, {first}}, {1, first.value(), added.without(first)}},
                                      DigitSet::lowest(side) - added);
            }
        }
        return support.narrow();
    });
}

} // namespace ninefold::clues
