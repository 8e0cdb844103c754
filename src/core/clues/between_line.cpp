#include "core/clues/kinds.h"

#include <algorithm>

namespace ninefold::clues {
namespace {

/// Tries every two digits at the ends of a line. `innerDigits` says what they leave to the cells
/// between them, which is nothing if the two do not go together.
template <typename Inner>
bool narrowByEnds(std::span<DigitSet> cells, const Inner& innerDigits)
{
    const std::span<DigitSet> inner = cells.subspan(1, cells.size() - 2);
    DigitSet firsts;
    DigitSet lasts;
    DigitSet used;
    for (const Digit first : cells.front()) {
        for (const Digit last : cells.back()) {
            const DigitSet left =
                innerDigits(std::min(first, last).value(), std::max(first, last).value());
            if (left.empty() || !std::ranges::all_of(inner, [=](DigitSet cell) {
                    return cell.intersects(left);
                }))
                continue;
            firsts.insert(first);
            lasts.insert(last);
            used |= left;
        }
    }
    cells.front() = firsts;
    cells.back() = lasts;
    for (DigitSet& cell : inner)
        cell &= used;
    return !firsts.empty();
}

} // namespace

void reduceBetweenLine(const Clue& clue, Reduction& reduction)
{
    if (clue.cells.size() > 2)
        reduction.group(clue.cells, [](std::span<DigitSet> cells) {
            return narrowByEnds(cells,
                                [](int low, int high) { return digitsFrom(low + 1, high - 1); });
        });
}

void reduceLockout(const Clue& clue, Reduction& reduction)
{
    if (clue.cells.size() > 1)
        reduction.group(clue.cells, [gap = *clue.value](std::span<DigitSet> cells) {
            return narrowByEnds(cells, [gap](int low, int high) {
                return high - low < gap ? DigitSet()
                                        : digitsFrom(1, largestSide) - digitsFrom(low, high);
            });
        });
}

} // namespace ninefold::clues
