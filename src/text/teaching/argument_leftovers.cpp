#include "text/teaching/argument.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

/// Why the second set loses digits that the first has no place for.
QString whyBarred(const FoundStep& found, CellSet source)
{
    const DigitSet barred = found.eliminatedDigits();
    DigitSet matched;
    for (const Digit digit : barred)
        matched.assign(digit, found.board.digits().cellsWith(digit).intersects(source));
    const auto tell = [&found](const QString& sentence, DigitSet digits) {
        return digits.empty() ? QString()
                              : say(sentence, found.letterAt(0),
                                    Words::anyOf(found.layout(), digits), found.letterAt(1));
    };
    return Words::paragraph(
        {tell(Words::tr("No cell of set %1 can be %2, so none of set %3 can."), barred - matched),
         tell(Words::tr("Set %1 has no room for another %2, and set %3 has as many already."),
              matched)});
}

/// Why the nine cells hold each digit once.
QString proofOfWindow(HouseSet rows, HouseSet columns, const Layout& layout)
{
    const CellSet windows = layout.cellsOfAll(layout.housesMadeBy(ClueKind::Windows));
    for (const HouseSet lines : {rows, columns}) {
        if (layout.cellsOfAll(lines).intersects(windows))
            return say(
                layout,
                Words::tr("There are three of each digit in %1, and the two windows there take "
                          "two. So the other nine cells, a hidden window, hold each digit once."),
                lines);
    }
    return say(
        layout,
        Words::tr("The six rows and six columns through the four windows hold 6 + 6 − 4 = 8 of "
                  "each digit. So where %1 cross %2, a hidden window holds each digit once."),
        rows, columns);
}

} // namespace

Argument argumentOf(const LeftoversPattern& leftovers, const FoundStep& found)
{
    const CandidateBoard& board = found.board;
    const Layout& layout = board.layout();
    const auto [lines, regions, source, target] = leftovers;
    Argument argument{
        .where =
            say(layout,
                Words::tr("Compare %1 with %2, and see which cells are left over on each side."),
                lines, regions),
        .area = layout.cellsOfAll(lines | regions),
        .pattern = say(layout,
                       Words::tr("Any row, column or region holds each digit once, so the digits "
                                 "of %1 are also those of %2. Take away the cells that they share, "
                                 "and set %3 must hold the same digits as set %4."),
                       lines, regions, found.nameOfSet(0, source), found.nameOfSet(1, target)),
        .recap = say(layout,
                     Words::tr("Sets %3 and %4 are left over between %1 and %2, so they hold the "
                               "same digits."),
                     lines, regions, found.letterAt(0), found.letterAt(1)),
        .drawing = {.shaded = layout.cellsOfAll(lines),
                    .outlines = {found.outlineAt(0, source), found.outlineAt(1, target)},
                    .framed = layout.cellsOfAll(regions)}};

    const bool places = !found.step.placements.empty();
    const DigitSet digits =
        places ? DigitSet{found.step.placements.front().digit} : found.eliminatedDigits();
    argument.drawing.show(source | target, places ? digits : layout.digits());
    for (const Digit digit : digits)
        argument.drawing.mark((source | target) & board.digits().cellsWith(digit), digit,
                              Role::Witness);
    argument.reason = places ? say(layout,
                                   Words::tr("Set %3 still needs to match the %2 of set %1, and "
                                             "has only one place for it."),
                                   found.letterAt(0), digits, found.letterAt(1))
                             : whyBarred(found, source);
    return argument;
}

Argument inHiddenWindow(Argument argument, House window, const Layout& layout)
{
    const HouseSet crossing = layout.housesTouching(layout.cellsOf(window));
    const HouseSet rows = crossing & allRows;
    const HouseSet columns = crossing & allColumns;
    const QString definition =
        say(layout, Words::tr("Where %1 cross %2, a hidden window holds each digit once."), rows,
            columns);
    argument.where = Words::paragraph({definition, argument.where});
    argument.area |= layout.cellsOf(window);
    argument.recap =
        Words::paragraph({Words::tr("A hidden window holds each digit once."), argument.pattern});
    argument.pattern = Words::paragraph({proofOfWindow(rows, columns, layout), argument.pattern});
    return argument;
}

} // namespace ninefold
