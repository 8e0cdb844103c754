#include "text/teaching/argument.h"
#include "text/teaching/words.h"

namespace ninefold {

Argument argumentOf(const LeftoversPattern& leftovers, const FoundStep& found)
{
    const CandidateBoard& board = found.board;
    const Layout& layout = board.layout();
    const auto [lines, regions, source, target] = leftovers;
    const QChar first = found.letterAt(0);
    const QChar second = found.letterAt(1);
    Argument argument{
        .where =
            say(layout,
                Words::tr("Compare %1 with %2, and see which cells are left over on each side."),
                lines, regions),
        .area = layout.cellsOfAll(lines),
        .pattern =
            say(layout,
                Words::tr("There are the same digits in %1 as in %2. Take away the cells that they "
                          "share, and set %3 (%4) must hold the same digits as set %5 (%6)."),
                lines, regions, first, source, second, target),
        .drawing = {.shaded = layout.cellsOfAll(lines),
                    .outlines = {found.outlineAt(0, source), found.outlineAt(1, target)}}};

    const bool places = !found.step.placements.empty();
    const DigitSet digits =
        places ? DigitSet{found.step.placements.front().digit} : found.eliminatedDigits();
    for (const Digit digit : digits)
        argument.drawing.mark(source & board.digits().cellsWith(digit), digit, Role::Witness);
    QString reason = Words::tr("Set %1 cannot hold %2, so set %3 cannot either.");
    if (places)
        reason = Words::tr(
            "Set %3 still needs to match the %2 of set %1, and has only one place for it.");
    else if (!argument.drawing.marks.empty())
        reason = Words::tr("Set %1 has no room for another %2, so set %3 has none either.");
    argument.reason = say(reason, first, Words::anyOf(layout, digits), second);
    return argument;
}

Argument inHiddenWindow(Argument argument, House window, const Layout& layout)
{
    const HouseSet crossing = layout.housesTouching(layout.cellsOf(window));
    const QString definition =
        say(layout, Words::tr("Where %1 cross %2, a hidden window holds each digit once."),
            crossing & allRows, crossing & allColumns);
    argument.where = Words::paragraph({definition, argument.where});
    argument.pattern = Words::paragraph({definition, argument.pattern});
    argument.needsCandidates = true;
    return argument;
}

} // namespace ninefold
