// Intersections, subsets, fish and wings: the patterns that need no chain.

#include "text/teaching/argument.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

/// A sashimi fish reads the same: its lines only have fewer places.
void tellFins(const Layout& layout, Argument& argument, const FishPattern& fish)
{
    argument.drawing.mark(fish.fins, fish.digit, Role::Contrast);
    argument.pattern = say(
        layout,
        fish.fins.isSingle()
            ? Words::tr(
                  "In %1, the %2 fits only in %3, apart from one extra place: %4, called the fin.")
            : Words::tr("In %1, the %2 fits only in %3, apart from the extra places %4, called the "
                        "fins."),
        fish.base, fish.digit, fish.cover, fish.fins);
    argument.reason = say(layout,
                          Words::tr("Either %1 is %2, or the %2s of %3 use up those of %4. Either "
                                    "way, no other cell of %4 that sees %5 can be %2."),
                          Words::anyOf(fish.fins), fish.digit, fish.base, fish.cover, fish.fins);
}

} // namespace

Argument argumentOf(const IntersectionPattern& crossing, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const auto [digit, base, cover, cells] = crossing;
    Argument argument{
        .digit = digit,
        .where = Words::lookAtPlaces(layout, digit, {base}),
        .area = layout.cellsOf(base),
        .areaDigits = {digit},
        .pattern = say(layout, Words::tr("In %1, every place that is left for the %2 lies in %3."),
                       base, digit, cover),
        .drawing = {.shaded = layout.cellsOf(base), .outlines = {{layout.cellsOf(cover)}}},
        .reason = say(layout,
                      Words::tr("One of these places must take the %1, which is then the %1 of %2 "
                                "too. The rest of %2 cannot have another."),
                      digit, cover)};
    argument.drawing.show(layout.cellsOfAll({base, cover}), {digit});
    argument.drawing.mark(cells, digit, base == cover ? Role::Witness : Role::Premise);
    if (base == cover) {
        argument.pattern = say(layout, Words::tr("It already has its %1, at %2."), digit, cells);
        argument.reason =
            say(layout, Words::tr("So no other cell of the hidden window can be %1."), digit);
    }
    const HouseSet hidden = HouseSet{base, cover} & layout.hiddenHouses();
    return hidden.empty() ? argument : inHiddenWindow(argument, hidden.first(), layout);
}

Argument argumentOf(const SubsetPattern& subset, const FoundStep& found)
{
    const Layout& layout = found.layout();
    HouseSet houses{subset.house};
    if (subset.secondHouse)
        houses.insert(*subset.secondHouse);
    Argument argument{.where =
                          say(layout, Words::tr("Look at the candidates in %1."), subset.house),
                      .area = layout.cellsOf(subset.house),
                      .areaDigits = layout.digits(),
                      .drawing = {.shaded = layout.cellsOfAll(houses)}};
    // The other cells' candidates are the evidence of a hidden set. Without them, any cell that has
    // the digits would look like part of a naked one.
    argument.drawing.show(argument.drawing.shaded, layout.digits());
    argument.drawing.mark(found.board, subset.cells, subset.digits, Role::Premise);

    const bool isHidden = subset.cells.contains(found.step.eliminations.front().cell);
    if (isHidden) {
        argument.pattern = say(layout, Words::tr("In %1, the digits %2 fit nowhere but at %3."),
                               houses, subset.digits, subset.cells);
        argument.reason = Words::tr("Each of these digits needs one of these cells, which leaves "
                                    "no room in them for anything else.");
    } else {
        argument.pattern = say(layout, Words::tr("In %1, the cells %2 have no candidates but %3."),
                               houses, subset.cells, subset.digits);
        argument.reason = say(Words::tr("In some order they use up these digits, so no other cell "
                                        "there can be %1."),
                              Words::anyOf(layout, subset.digits));
    }
    return argument;
}

Argument argumentOf(const FishPattern& fish, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const CellSet base = layout.cellsOfAll(fish.base);
    Argument argument{.digit = fish.digit,
                      .where = Words::lookAtPlaces(layout, fish.digit, fish.base),
                      .area = base,
                      .areaDigits = {fish.digit},
                      .drawing = {.shaded = base}};
    argument.drawing.show(base | layout.cellsOfAll(fish.cover), {fish.digit});
    argument.drawing.mark(fish.body, fish.digit, Role::Premise);
    for (const House line : fish.cover)
        argument.drawing.outlines.push_back({layout.cellsOf(line)});
    for (const House line : fish.base) {
        if (const CellSet places = found.board.places(fish.digit, line); places.isPair())
            argument.drawing.link({places.first()}, places, fish.digit, Link::Kind::Strong);
    }

    if (!fish.fins.empty()) {
        tellFins(layout, argument, fish);
        return argument;
    }
    argument.pattern =
        say(layout, Words::tr("In %1, the %2 fits only in %3."), fish.base, fish.digit, fish.cover);
    argument.reason = say(layout,
                          Words::tr("Whichever way they fall, the %2s of %1 land in %3, one in "
                                    "each. That leaves no room there for any other %2."),
                          fish.base, fish.digit, fish.cover);
    return argument;
}

Argument argumentOf(const WingPattern& wing, const FoundStep& found)
{
    const auto [first, second] = wing.pincers;
    const auto [firstDigit, secondDigit] = wing.pivotDigits;
    const CandidateBoard& board = found.board;
    const CellSet cells{wing.pivot, first, second};
    const auto choices = [&](Cell cell) {
        return Words::anyOf(board.layout(), board.candidates(cell));
    };

    Argument argument{
        .where = say(Words::tr("Look at %1, and at the cells with two candidates that it sees."),
                     wing.pivot),
        .area = (board.layout().housePeersOf(wing.pivot) & board.bivalueCells()).with(wing.pivot),
        .areaDigits = board.layout().digits(),
        .pattern = say(
            Words::tr(
                "The pivot, %1, is %2. It sees two wings: %3, which is %4, and %5, which is %6."),
            wing.pivot, choices(wing.pivot), first, choices(first), second, choices(second)),
        .drawing = {.shaded = cells},
        .reason =
            say(board.layout(),
                board.has({wing.pivot, wing.digit})
                    ? Words::tr("If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. Otherwise "
                                "it is %6 itself. So a cell that sees all three cannot be %6.")
                    : Words::tr("If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. Either "
                                "way, a cell that sees both wings cannot be %6."),
                wing.pivot, firstDigit, first, secondDigit, second, wing.digit)};
    argument.drawing.show(cells, board.layout().digits());
    argument.drawing.mark(board, cells, {firstDigit, secondDigit}, Role::Premise);
    argument.drawing.mark(board, cells, {wing.digit}, Role::Contrast);
    argument.drawing.link({wing.pivot}, {first}, firstDigit, Link::Kind::Weak);
    argument.drawing.link({wing.pivot}, {second}, secondDigit, Link::Kind::Weak);
    return argument;
}

} // namespace ninefold
