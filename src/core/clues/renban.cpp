#include "core/clues/kinds.h"
#include "core/clues/support.h"

namespace ninefold::clues {

void reduceRenban(const Clue& clue, Reduction& reduction)
{
    reduction.distinct(clue.area());
    reduction.group(listOf(clue.area()), [side = reduction.side()](std::span<DigitSet> cells) {
        const int length = static_cast<int>(cells.size());
        Support support(cells);
        for (int low = 1; low + length - 1 <= side; ++low)
            support.tryToFill({{0, length, digitsFrom(low, low + length - 1)}});
        return support.narrow();
    });
}

} // namespace ninefold::clues
