#include "text/teaching/argument.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

CellSet cornersOf(const RectanglePattern& rectangle)
{
    const auto [topLeft, topRight, bottomLeft, bottomRight] = rectangle.corners;
    return {topLeft, topRight, bottomLeft, bottomRight};
}

QString reasonWithLockedDigit(const Layout& layout, const RectanglePattern& rectangle,
                              const Step& step)
{
    const Digit locked = *rectangle.lockedDigit;
    const Digit other = rectangle.digits.without(locked).first();
    const HouseSet houses = rectangle.lockedIn;
    if (step.technique == Technique::UniqueRectangle4)
        return say(
            layout,
            Words::tr("The %1 of %2 must go at %3. The other two corners have only %5. So with a "
                      "%4 in either of these cells, the rectangle would hold nothing else."),
            locked, houses.first(), Words::anyOf(rectangle.roof), other, rectangle.digits);
    if (step.technique == Technique::UniqueRectangle6)
        return say(layout,
                   Words::tr("In %1, the %2 fits only the corners, so it takes one diagonal. At %3 "
                             "it would leave the other corners nothing but %4, and the rectangle "
                             "would hold only those two digits."),
                   houses, locked, rectangle.roof, other);
    return say(layout,
               Words::tr("In %1, the %2 fits only the corners. If %3 were %4, the corners beside "
                         "it would be %2, which leaves the far one nothing but %4. The rectangle "
                         "would hold only those two digits."),
               houses, locked, step.eliminations.front().cell, other);
}

QString waysOutOf(const Layout& layout, const RectanglePattern& rectangle)
{
    return say(layout, Words::tr("Apart from %1, the corners have only %2."), rectangle.digits,
               rectangle.extraDigits);
}

QString reasonOf(const Layout& layout, const RectanglePattern& rectangle, const Step& step)
{
    const QString roof = Words::anyOf(rectangle.roof);
    if (rectangle.lockedDigit)
        return reasonWithLockedDigit(layout, rectangle, step);
    if (const auto& subset = rectangle.subset)
        return Words::paragraph(
            {waysOutOf(layout, rectangle), say(layout,
                                               Words::tr("So %1 must be %2. Together with %3, that "
                                                         "uses up the digits %4 of %5."),
                                               roof, Words::anyOf(layout, rectangle.extraDigits),
                                               subset->cells, subset->digits, subset->house)});
    if (step.technique == Technique::AvoidableRectangle1)
        return say(layout,
                   Words::tr("Three corners are filled in already. If %1 were %2, the rectangle "
                             "would hold only %3."),
                   roof, step.eliminations.front().digit, rectangle.digits);
    if (step.technique == Technique::UniqueRectangle1)
        return say(Words::tr("Three corners can only be %1. To avoid a second solution, the "
                             "fourth, %2, must be something else."),
                   Words::anyOf(layout, rectangle.digits), roof);
    return Words::paragraph(
        {waysOutOf(layout, rectangle),
         say(layout,
             Words::tr("To avoid a second solution, %1 must be %2. So a cell that sees each of "
                       "these cannot be %2."),
             roof, rectangle.extraDigits)});
}

Drawing drawingOf(const RectanglePattern& rectangle, const FoundStep& found)
{
    const CandidateBoard& board = found.board;
    const CellSet corners = cornersOf(rectangle);
    Drawing drawing{.shaded = corners};
    drawing.show(corners, found.layout().digits());
    drawing.mark(board, corners, rectangle.digits, Role::Premise);
    for (const Cell cell : corners - board.blankCells())
        drawing.mark({cell}, board.digits().digitAt(cell), Role::Witness);

    if (const auto digit = rectangle.lockedDigit) {
        for (const House house : rectangle.lockedIn) {
            const CellSet places = board.places(*digit, house);
            drawing.outlines.push_back({found.layout().cellsOf(house)});
            drawing.show(found.layout().cellsOf(house), {*digit});
            drawing.link({places.first()}, places, *digit, Link::Kind::Strong);
        }
    } else {
        drawing.mark(board, rectangle.roof, rectangle.extraDigits, Role::Contrast);
    }
    if (const auto& subset = rectangle.subset) {
        drawing.show(subset->cells, found.layout().digits());
        drawing.mark(board, subset->cells, subset->digits, Role::Contrast);
        drawing.outlines.push_back({found.layout().cellsOf(subset->house)});
    }
    return drawing;
}

} // namespace

Argument argumentOf(const RectanglePattern& rectangle, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const CellSet corners = cornersOf(rectangle);
    const HouseSet houses = layout.housesTouching(corners);
    return {.where = say(layout, Words::tr("Look at the four cells where %1 cross %2."),
                         houses & allRows, houses & allColumns),
            .area = corners,
            .areaDigits = layout.digits(),
            .pattern = say(
                layout,
                found.board.blankCells().containsAll(corners)
                    ? Words::tr("If %1 held only %2, the two digits could swap to give a second "
                                "solution. But this puzzle has just one.")
                    : Words::tr("None of %1 is a given. If they held only %2, the two digits could "
                                "swap to give a second solution. But this puzzle has just one."),
                corners, rectangle.digits),
            .recap = say(layout,
                         Words::tr("The shaded rectangle must not hold only %1, which could swap "
                                   "to give a second solution."),
                         rectangle.digits),
            .drawing = drawingOf(rectangle, found),
            .reason = reasonOf(layout, rectangle, found.step)};
}

Argument argumentOf(const BugPattern& bug, const FoundStep& found)
{
    const House row = House::rowOf(bug.cell);
    Argument argument{
        .where =
            Words::tr("Count the candidates of each empty cell. One cell differs from the rest."),
        .area = found.board.blankCells(),
        .areaDigits = found.layout().digits(),
        .pattern = say(found.layout(),
                       Words::tr("Only %1 has three candidates. Without its %2, every empty cell "
                                 "would have two, and every candidate two places in any %3."),
                       bug.cell, bug.digit, Words::anyHouse(found.layout())),
        .drawing = {.shaded = {bug.cell}, .outlines = {{found.layout().cellsOf(row)}}},
        .reason = say(
            found.layout(),
            Words::tr("With only pairs left, any solution has a twin in which each cell takes its "
                      "other candidate. This puzzle has just one solution, so it needs the %1."),
            bug.digit)};
    argument.drawing.show(argument.area, argument.areaDigits);
    argument.drawing.mark(found.board.places(bug.digit, row), bug.digit, Role::Premise);
    argument.drawing.mark({bug.cell}, bug.digit, Role::Contrast);
    return argument;
}

} // namespace ninefold
