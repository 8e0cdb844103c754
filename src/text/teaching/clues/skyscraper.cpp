// How many digits a skyscraper clue could see.

#include "text/teaching/clues/tellers.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

/// The numbers of digits that can be seen, over all ways to fill the line. They run from 1 to the
/// side, so a set of digits holds them.
DigitSet countsSeen(const Cells& line, const CandidateTable& options)
{
    // For each set of digits that the first cells can hold, a bit for each count.
    std::vector<unsigned> counts(std::size_t{1} << line.size());
    counts.front() = 1;
    for (unsigned bits = 0; bits + 1 < counts.size(); ++bits) {
        const auto used = DigitSet::fromBits(bits);
        if (counts[bits] == 0)
            continue;
        for (const Digit digit : options[line[static_cast<std::size_t>(used.size())]] - used)
            counts[used.with(digit).bits()] |=
                used.empty() || digit > used.last() ? counts[bits] << 1 : counts[bits];
    }
    return DigitSet::fromBits(counts.back() >> 1);
}

/// Digits of one cell with which too few or too many would be seen.
void tellCounts(ClueDraft& draft, Cell cell, const CandidateTable& options, bool usesCandidates)
{
    const int wanted = *draft.clue().value;
    DigitSet tooFew;
    DigitSet tooMany;
    DigitSet fewer;
    DigitSet more;
    for (const Digit digit : draft.reasons.untoldAt(cell)) {
        CandidateTable supposed = options;
        supposed[cell] = {digit};
        const DigitSet counts = countsSeen(draft.clue().cells, supposed);
        if (counts.empty())
            continue;
        if (counts.last().value() < wanted) {
            tooFew.insert(digit);
            fewer |= counts;
        } else if (counts.first().value() > wanted) {
            tooMany.insert(digit);
            more |= counts;
        }
    }
    const auto tell = [&](const QString& sentence, DigitSet digits, Digit count) {
        const QString text = say(sentence, cell, draft.anyOf(digits), count.value());
        if (usesCandidates)
            draft.display(draft.cells);
        draft.reasons.tell(text, {cell}, digits);
    };
    if (!tooFew.empty())
        tell(usesCandidates
                 ? Words::tr("If %1 were %2, the count would be at most %3, whichever candidates "
                             "the other cells take.")
                 : Words::tr(
                       "If %1 were %2, it would hide so much that the count would be at most %3."),
             tooFew, fewer.last());
    if (!tooMany.empty())
        tell(usesCandidates
                 ? Words::tr("If %1 were %2, the count would be at least %3, whichever candidates "
                             "the other cells take.")
                 : Words::tr("If %1 were %2, the count would be at least %3 in any case."),
             tooMany, more.first());
}

} // namespace

void tellSkyscraper(ClueDraft& draft)
{
    draft.ask(Words::tr("Which digits would make its count too low, or too high?"));
    CandidateTable any;
    any.fill(draft.layout.digits());
    for (const Cell cell : draft.untoldCells()) {
        tellCounts(draft, cell, any, false);
        tellCounts(draft, cell, draft.options, true);
    }
}

} // namespace ninefold
