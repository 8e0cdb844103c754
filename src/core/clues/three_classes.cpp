#include "core/clues/three_classes.h"
#include "core/clues/kinds.h"

#include <algorithm>

namespace ninefold::clues {

std::array<DigitSet, 3> classesOf(ClueKind kind, int side)
{
    if (kind == ClueKind::EntropicLine) {
        // Where the digits do not divide evenly, the low and the high class stay alike in size.
        const int outer = (side + 1) / 3;
        return {digitsFrom(1, outer), digitsFrom(outer + 1, side - outer),
                digitsFrom(side - outer + 1, side)};
    }
    std::array<DigitSet, 3> classes;
    for (const Digit digit : DigitSet::lowest(side))
        classes[digit.index() % 3].insert(digit);
    return classes;
}

void reduceThreeClasses(const Clue& clue, Reduction& reduction)
{
    const auto shareClass = [classes = classesOf(clue.kind, reduction.side())](int first,
                                                                               int second) {
        return std::ranges::any_of(classes, [=](DigitSet each) {
            return each.containsAll({Digit(first), Digit(second)});
        });
    };
    reduction.pairAlong(clue.cells, std::not_fn(shareClass), 1);
    reduction.pairAlong(clue.cells, std::not_fn(shareClass), 2);
    // This follows from the two above, but narrowing one pair at a time would not find it.
    reduction.pairAlong(clue.cells, shareClass, 3);
}

} // namespace ninefold::clues
