#include "core/clues/kinds.h"

namespace ninefold::clues {

void reduceParity(const Clue& clue, Reduction& reduction)
{
    DigitSet digits;
    for (int value = clue.kind == ClueKind::Odd ? 1 : 2; value <= reduction.side(); value += 2)
        digits.insert(Digit(value));
    reduction.allow(clue.cells.front(), digits);
}

void reducePencilMarks(const Clue& clue, Reduction& reduction)
{
    DigitSet digits;
    for (const Digit digit : clue.digits)
        digits.insert(digit);
    reduction.allow(clue.cells.front(), digits);
}

} // namespace ninefold::clues
