#include "core/clues/kinds.h"

#include <algorithm>
#include <bitset>

namespace ninefold::clues {
namespace {

constexpr std::size_t cornerSize = 4;
using Corner = std::array<DigitSet, cornerSize>;

/// Adds to `used` every way to give each wanted digit a cell that is not yet taken.
void placeAll(std::span<const Digit> wanted, const Corner& open, std::bitset<cornerSize> taken,
              Corner& used)
{
    for (std::size_t index = 0; index < cornerSize; ++index) {
        if (wanted.empty()) {
            used[index] |= open[index];
        } else if (!taken[index] && open[index].contains(wanted.front())) {
            Corner rest = open;
            rest[index] = {wanted.front()};
            placeAll(wanted.subspan(1), rest, std::bitset(taken).set(index), used);
        }
    }
}

/// A digit can stand twice around a corner only in opposite cells that lie in different regions.
bool hasRoomForRepeats(const Clue& clue, const LayoutPlan& plan)
{
    int room = 0;
    for (std::size_t index = 0; index < cornerSize / 2; ++index)
        room += plan.inOneRegion(clue.cells[index], clue.cells[cornerSize - 1 - index]) ? 0 : 1;
    for (const Digit digit : DigitSet::lowest(plan.side)) {
        const auto count = std::ranges::count(clue.digits, digit);
        if (count > 2 || (count == 2 && --room < 0))
            return false;
    }
    return true;
}

} // namespace

void reduceQuadruple(const Clue& clue, Reduction& reduction)
{
    if (!hasRoomForRepeats(clue, reduction.plan()))
        return reduction.refuseClue();
    reduction.group(clue.cells, [wanted = clue.digits](std::span<DigitSet> cells) {
        Corner open;
        std::ranges::copy(cells, open.begin());
        Corner used{};
        placeAll(wanted, open, {}, used);
        std::ranges::copy(used, cells.begin());
        return !used.front().empty();
    });
}

} // namespace ninefold::clues
