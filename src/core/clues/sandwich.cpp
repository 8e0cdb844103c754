#include "core/clues/kinds.h"
#include "core/clues/support.h"
#include "core/digit_sums.h"

namespace ninefold::clues {
namespace {

bool narrowSandwich(std::span<DigitSet> cells, int sum)
{
    const int side = static_cast<int>(cells.size());
    const DigitSet crusts{Digit(1), Digit(side)};
    const DigitSet fillings = DigitSet::lowest(side) - crusts;
    Support support(cells);
    for (int count = 0; count <= side - 2; ++count) {
        const std::span<const DigitSet> sets = digitSetsWith(count, sum, side - 1);
        for (int first = 0, last = count + 1; last < side && !sets.empty(); ++first, ++last) {
            if (!cells[first].intersects(crusts) || !cells[last].intersects(crusts))
                continue;
            const DigitSet inside = fillings & digitsOfAll(cells.subspan(first + 1, count));
            const DigitSet onlyInside =
                fillings - digitsOfAll(cells.first(first)) - digitsOfAll(cells.subspan(last + 1));
            for (const DigitSet filling : sets) {
                if (inside.containsAll(filling) && filling.containsAll(onlyInside))
                    support.tryToFill({{first, last + 1, crusts}, {first + 1, last, filling}},
                                      fillings - filling);
            }
        }
    }
    return support.narrow();
}

} // namespace

void reduceSandwich(const Clue& clue, Reduction& reduction)
{
    reduction.group(clue.cells, [sum = *clue.value](std::span<DigitSet> cells) {
        return narrowSandwich(cells, sum);
    });
}

} // namespace ninefold::clues
