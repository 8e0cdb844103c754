#include "core/clues/kinds.h"

namespace ninefold::clues {
namespace {

/// For each number of digits seen so far, what the highest of them can be.
using Skylines = std::array<DigitSet, largestSide + 2>;

DigitSet aboveSome(DigitSet digits)
{
    return digits.empty() ? digits : digitsFrom(digits.first().value() + 1, largestSide);
}

DigitSet belowSome(DigitSet digits)
{
    return digits.empty() ? digits : digitsFrom(1, digits.last().value() - 1);
}

/// Goes forward to find the skylines that can arise, and back to keep those that end rightly.
bool narrowSkyline(std::span<DigitSet> cells, int seen)
{
    const int side = static_cast<int>(cells.size());
    std::array<Skylines, largestSide> reached{};
    reached[0][1] = cells[0];
    for (int index = 1; index < side; ++index) {
        const Skylines& before = reached[index - 1];
        for (int count = 1; count <= seen; ++count) {
            const DigitSet hiding = before[count] & aboveSome(cells[index]);
            const DigitSet rising = cells[index] & aboveSome(before[count - 1]);
            // So many different digits cannot all be lower than this.
            reached[index][count] = (hiding | rising) & digitsFrom(index + 1, side);
        }
    }

    Skylines kept{};
    kept[seen] = reached[side - 1][seen];
    for (int index = side - 1; index > 0; --index) {
        Skylines earlier{};
        DigitSet used;
        for (int count = 1; count <= seen; ++count) {
            const Skylines& before = reached[index - 1];
            const DigitSet hiding = kept[count] & before[count] & aboveSome(cells[index]);
            const DigitSet rising = kept[count] & cells[index] & aboveSome(before[count - 1]);
            used |= belowSome(hiding) | rising;
            earlier[count] |= hiding;
            earlier[count - 1] |= before[count - 1] & belowSome(rising);
        }
        cells[index] &= used;
        kept = earlier;
    }
    cells[0] = kept[1];
    return !kept[1].empty();
}

} // namespace

void reduceSkyscraper(const Clue& clue, Reduction& reduction)
{
    if (clue.value < 1 || clue.value > reduction.side())
        return reduction.refuseValue();
    reduction.group(clue.cells, [seen = *clue.value](std::span<DigitSet> cells) {
        return narrowSkyline(cells, seen);
    });
}

} // namespace ninefold::clues
