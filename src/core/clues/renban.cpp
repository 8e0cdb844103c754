#include "core/clues/kinds.h"
#include "core/clues/support.h"
#include "core/digit_sums.h"

#include <algorithm>

namespace ninefold::clues {

void reduceRenban(const Clue& clue, Reduction& reduction)
{
    reduction.distinct(clue.area());
    reduction.group(listOf(clue.area()), [side = reduction.side()](std::span<DigitSet> cells) {
        const int length = static_cast<int>(cells.size());
        Support support(cells);
        const DigitSet present = digitsOfAll(cells);
        for (int low = 1; low + length - 1 <= side; ++low) {
            const DigitSet run = digitsFrom(low, low + length - 1);
            if (present.containsAll(run) && std::ranges::all_of(cells, [run](DigitSet cell) {
                    return cell.intersects(run);
                }))
                support.tryToFill({{0, length, run}});
        }
        return support.narrow();
    });
}

} // namespace ninefold::clues
