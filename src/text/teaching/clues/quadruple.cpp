// Digits of a quadruple that have just enough cells.

#include "text/teaching/clues/tellers.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <bit>

namespace ninefold {

void tellQuadruple(ClueDraft& draft)
{
    draft.ask(Words::tr("Which cells can take the digits that it still needs?"));
    draft.display(draft.cells);
    std::vector<Digit> needed = draft.clue().digits;
    for (const Cell cell : draft.cells - draft.board.blankCells()) {
        if (const auto held = std::ranges::find(needed, draft.options[cell].first());
            held != needed.end())
            needed.erase(held);
    }
    for (int count = 1; count <= std::ssize(needed); ++count) {
        for (unsigned chosen = 1; chosen < 1U << needed.size(); ++chosen) {
            QStringList names;
            DigitSet digits;
            CellSet places;
            for (std::size_t index = 0; index < needed.size(); ++index) {
                if ((chosen >> index & 1U) == 0)
                    continue;
                names << Words::on(draft.layout, needed[index]);
                digits.insert(needed[index]);
                places |= draft.board.places(needed[index]) & draft.cells;
            }
            if (std::popcount(chosen) == count && places.size() == count)
                draft.reasons.tell(
                    say(count == 1
                            ? Words::tr("It still needs %1, and only %2 can take that.")
                            : Words::tr("It still needs %1, and only %2 can take them, which "
                                        "leaves no room for another digit there."),
                        Words::allOf(names), places),
                    places, draft.layout.digits() - digits);
        }
    }
}

} // namespace ninefold
