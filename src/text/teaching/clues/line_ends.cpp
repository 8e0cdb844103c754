// What the two ends of a between line or a lockout line leave for its cells, and the other way.

#include "text/teaching/clues/tellers.h"
#include "text/teaching/clues/ways.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

constexpr qsizetype mostPairsOfEnds = 5;

/// The cells of a between line lie within the limits of its circles.
void tellInnerLimits(ClueDraft& draft, CellSet ends, CellSet inner)
{
    DigitSet any;
    for (const Cell end : ends)
        any |= draft.options[end];
    const DigitSet between = digitsFrom(any.first().value() + 1, any.last().value() - 1);
    if (draft.reasons.untoldIn(inner).intersects(draft.layout.digits() - between))
        draft.display(ends);
    draft.reasons.tell(
        draft.say(Words::tr("The circles are no lower than %1 and no higher than %2, so the digits "
                            "between them can only be %3."),
                  any.first(), any.last(), draft.rangeOf(between)),
        inner, draft.layout.digits() - between);
}

/// A cell of a between line that is above one circle is below the other.
void tellOuterLimits(ClueDraft& draft, Cell end, Cell other, CellSet inner)
{
    const CandidateTable& options = draft.options;
    const Cell high = std::ranges::max(inner, {}, [&](Cell cell) { return options[cell].first(); });
    const Cell low = std::ranges::min(inner, {}, [&](Cell cell) { return options[cell].last(); });
    if (const Digit least = options[high].first(); least >= options[other].last())
        draft.reasons.tell(
            draft.say(
                Words::tr("The circle %1 is at most %2, and %3 on the line is at least %4. So "
                          "%5 is the higher circle, and above %4."),
                other, options[other].last(), high, least, end),
            {end}, digitsFrom(1, least.value()));
    if (const Digit most = options[low].last(); most <= options[other].first())
        draft.reasons.tell(
            draft.say(
                Words::tr("The circle %1 is at least %2, and %3 on the line is at most %4. So "
                          "%5 is the lower circle, and below %4."),
                other, options[other].first(), low, most, end),
            {end}, digitsFrom(most.value(), largestSide));
}

void tellGap(ClueDraft& draft, Cell end, Cell other)
{
    const DigitSet given = draft.options[other];
    const int gap = *draft.clue().value;
    const DigitSet close =
        digitsFrom(given.last().value() - gap + 1, given.first().value() + gap - 1)
        & draft.reasons.untoldAt(end);
    draft.reasons.tell(say(Words::tr("The diamond %1 is %2, so %3 at %4 would be too close to it."),
                           other, draft.anyOf(given), draft.anyOf(close), end),
                       {end}, close);
}

void tellPairsOfEnds(ClueDraft& draft, CellSet ends)
{
    const Cell first = ends.first();
    const Cell last = ends.withoutFirst().first();
    QStringList pairs;
    CandidateTable kept;
    for (const Digit one : draft.options[first]) {
        for (const Digit other : draft.options[last]) {
            CandidateTable left = draft.options;
            left[first] = {one};
            left[last] = {other};
            if (!narrowFully(draft.layout.constraintsOf(draft.clues.front()), left))
                continue;
            pairs << wayOf({one, other}, draft.layout);
            for (const Cell cell : draft.cells)
                kept[cell] |= left[cell];
        }
    }
    if (pairs.size() <= mostPairsOfEnds)
        draft.reasons.tellAllBut(
            say(Words::tr("For each cell of the line to have a digit, the ends %1 can only be %2."),
                ends, Words::anyOf(pairs)),
            kept);
    for (const Cell cell : draft.untoldCells()) {
        const QString digits = draft.anyOf(draft.reasons.untoldAt(cell));
        draft.reasons.tell(
            ends.contains(cell)
                ? say(Words::tr("If %1 were %2, no candidate of %3 would go with it and leave each "
                                "cell of the line a digit."),
                      cell, digits, ends.without(cell))
                : say(Words::tr("No two digits that the ends can still be allow %2 at %1."), cell,
                      digits),
            {cell}, draft.layout.digits());
    }
}

} // namespace

void tellLineEnds(ClueDraft& draft)
{
    draft.ask(Words::tr("What can its two ends be, and what do they leave for the line?"));
    const CellSet ends{draft.clue().cells.front(), draft.clue().cells.back()};
    const CellSet inner = draft.cells - ends;
    const bool isBetween = draft.clue().kind == ClueKind::BetweenLine;
    if (ends.isSingle() || (isBetween && inner.empty()))
        return;
    if (isBetween)
        tellInnerLimits(draft, ends, inner);
    for (const Cell end : ends) {
        if (isBetween)
            tellOuterLimits(draft, end, ends.without(end).first(), inner);
        else
            tellGap(draft, end, ends.without(end).first());
    }
    if (draft.untoldCells().empty())
        return;
    draft.display(draft.cells);
    tellPairsOfEnds(draft, ends);
}

} // namespace ninefold
