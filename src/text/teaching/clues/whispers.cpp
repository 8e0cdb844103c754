// The middle digit has no place on a whispers line, and low and high digits take turns.

#include "logic/clues/views.h"
#include "text/teaching/clues/tellers.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// The place on the line that is known to be low or high: a digit if there is one, and the nearest
/// to a cell that loses something.
std::optional<std::size_t> anchorOf(const ClueDraft& draft, WhisperSides sides)
{
    const Cells& line = draft.clue().cells;
    const auto target = std::ranges::find_if(
        line, [&](Cell cell) { return !draft.reasons.untoldAt(cell).empty(); });
    const auto remotenessOf = [&](std::size_t index) {
        return std::pair(!draft.isFilled(line[index]),
                         std::abs(static_cast<std::ptrdiff_t>(index) - (target - line.begin())));
    };
    std::optional<std::size_t> anchor;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const DigitSet digits = draft.options[line[index]];
        if (digits.intersects(sides.low) != digits.intersects(sides.high)
            && (!anchor || remotenessOf(index) < remotenessOf(*anchor)))
            anchor = index;
    }
    return anchor;
}

void tellTurns(ClueDraft& draft, WhisperSides sides, std::size_t anchor)
{
    const Cells& line = draft.clue().cells;
    const Cell start = line[anchor];
    const bool startsLow = draft.options[start].intersects(sides.low);
    CandidateTable kept = draft.options;
    CellSet lows;
    CellSet highs;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const bool isLow = ((index + anchor) % 2 == 0) == startsLow;
        kept[line[index]] &= isLow ? sides.low : sides.high;
        if (!kept[line[index]].containsAll(draft.reasons.untoldAt(line[index])))
            (isLow ? lows : highs).insert(line[index]);
    }
    QString known = startsLow ? Words::tr("The cell %1 has no high candidate, so it is low.")
                              : Words::tr("The cell %1 has no low candidate, so it is high.");
    if (draft.isFilled(start))
        known = draft.say(startsLow ? Words::tr("The %2 at %1 is low.")
                                    : Words::tr("The %2 at %1 is high."),
                          start, draft.options[start]);
    else
        known = say(known, start);
    QStringList turns;
    if (!lows.empty())
        turns << say(Words::tr("%1 must be low"), lows);
    if (!highs.empty())
        turns << say(Words::tr("%1 must be high"), highs);
    draft.reasons.tellAllBut(Words::paragraph({known, say(Words::tr("Taking turns from there, %1."),
                                                          turns.join(Words::tr(", and ")))}),
                             kept);
}

} // namespace

void tellWhisperSides(ClueDraft& draft)
{
    const WhisperSides sides = sidesOf(draft.clue(), draft.layout.side());
    const DigitSet middle = draft.layout.digits() - sides.low - sides.high;
    const bool takesTurns = !middle.containsAll(draft.found.eliminatedDigits());
    draft.ask(takesTurns ? Words::tr("Which of its cells are low, and which are high?")
                         : Words::tr("Which digit could have no neighbor on it?"));
    if (takesTurns)
        draft.addToPattern(say(Words::tr("So low digits (%1) and high digits (%2) take turns."),
                               draft.rangeOf(sides.low), draft.rangeOf(sides.high)));
    draft.reasons.tell(
        say(Words::tr("No digit is far enough from %1 to be its neighbor."), draft.anyOf(middle)),
        draft.cells, middle);
    if (const std::optional<std::size_t> anchor = anchorOf(draft, sides))
        tellTurns(draft, sides, *anchor);
}

} // namespace ninefold
