// How many digits an X-sum can have, and what they can be.

#include "core/digit_sums.h"
#include "text/teaching/clues/line_part.h"
#include "text/teaching/clues/tellers.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {

void tellXSum(ClueDraft& draft)
{
    const Cells& line = draft.clue().cells;
    const Cell first = line.front();
    const int sum = *draft.clue().value;
    draft.ask(Words::tr("How many digits can make its sum, and which?"));

    DigitSet impossible;
    DigitSet unworkable;
    std::vector<LinePart> parts;
    for (const Digit count : draft.options[first]) {
        CandidateBoard board = draft.board;
        if (!draft.isFilled(first))
            board.place({first, count});
        const LinePart part(draft, {line.begin(), line.begin() + count.value()}, board);
        if (part.isWorkable())
            parts.push_back(part);
        else if (std::ranges::any_of(digitSetsWith(count.value(), sum, draft.layout.side()),
                                     [count](DigitSet set) { return set.contains(count); }))
            unworkable.insert(count);
        else
            impossible.insert(count);
    }
    const DigitSet lost = draft.reasons.untoldAt(first);
    draft.reasons.tell(say(Words::tr("If %1 were %2, that many digits could never add up to %3."),
                           first, draft.anyOf(impossible & lost), sum),
                       {first}, impossible);
    if (unworkable.intersects(lost))
        draft.display(setOf({line.begin(), line.begin() + (unworkable & lost).last().value()}));
    draft.reasons.tell(
        say(Words::tr("If %1 were %2, that many cells could not make %3 with their candidates."),
            first, draft.anyOf(unworkable & lost), sum),
        {first}, unworkable);
    if (draft.isFilled(first) && parts.size() == 1)
        parts.front().tell(draft);
    else
        LinePart::tellAll(draft, parts);
}

} // namespace ninefold
