#include "text/names.h"
#include "text/teaching/argument.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// A digit on the board, and the cells that it closes through one of its houses, or its cage.
struct Blocker {
    Cell witness;
    CellSet through;
    bool isStraight = false;
    CellSet blocked;
};

Blocker widestBlocker(const Layout& layout, CellSet witnesses, CellSet open)
{
    Blocker widest;
    for (const Cell witness : witnesses) {
        const auto consider = [&](CellSet through, bool isStraight) {
            if ((open & through).size() > widest.blocked.size())
                widest = {witness, through, isStraight, open & through};
        };
        for (const House house : layout.housesOf(witness))
            consider(layout.cellsOf(house),
                     allLines.contains(house) || house.kind() == HouseKind::Diagonal);
        if (const Cage* cage = layout.cageOf(witness))
            consider(cage->cells, false);
    }
    return widest;
}

/// Draws few witnesses that close the cells, and returns the cells that none closes.
CellSet drawBlockers(Drawing& drawing, const Grid& digits, CellSet open, Digit digit)
{
    while (true) {
        const auto [witness, through, isStraight, blocked] =
            widestBlocker(digits.layout(), digits.cellsWith(digit), open);
        if (blocked.empty())
            return open;
        open -= blocked;
        drawing.mark({witness}, digit, Role::Witness);
        drawing.mark(blocked, digit, Role::Blocked);
        if (!isStraight) {
            drawing.outlines.push_back({through});
            continue;
        }
        const auto [first, last] = std::ranges::minmax(blocked.with(witness));
        for (const Cell end : CellSet{first, last}.without(witness))
            drawing.link({witness}, {end}, digit, Link::Kind::Sight);
    }
}

Argument fullHouse(const Layout& layout, House house, Candidate placed)
{
    return {.where = say(layout, Words::tr("Look at %1."), house),
            .area = layout.cellsOf(house),
            .pattern = say(layout,
                           Words::tr("Only one cell of %1 is still empty. Count from %3 to %2 to "
                                     "find the digit that is missing."),
                           house, Digit(layout.side()), Digit(1)),
            .drawing = {.shaded = layout.cellsOf(house), .outlines = {{{placed.cell}}}},
            .reason =
                say(layout, Words::tr("Each digit must appear once, and %1 lacks only the %2."),
                    house, placed.digit),
            .needsCandidates = false};
}

Argument hiddenSingle(House house, Candidate placed, const CandidateBoard& board)
{
    const Layout& layout = board.layout();
    const Digit digit = placed.digit;
    Argument argument{
        .where =
            say(layout, Words::tr("Look at %1. One of its missing digits has only one place left."),
                house),
        .area = layout.cellsOf(house),
        .drawing = {.shaded = layout.cellsOf(house)},
        .reason = say(
            layout, Words::tr("The %1 must go somewhere in %2, and only one place is left for it."),
            digit, house)};

    const CellSet others = (board.blankCells() & layout.cellsOf(house)).without(placed.cell);
    Drawing blockers = argument.drawing;
    argument.needsCandidates = !drawBlockers(blockers, board.digits(), others, digit).empty();
    if (argument.needsCandidates) {
        argument.drawing.marks = {{placed, Role::Premise}};
        argument.pattern =
            say(layout,
                Words::tr("Where can the %1 of %2 go? After the earlier eliminations, only one "
                          "cell there still has it as a candidate."),
                digit, house);
    } else {
        argument.drawing = blockers;
        argument.pattern =
            say(layout,
                Words::tr("Where can the %1 of %2 go? Every empty cell there but one "
                          "shares a %3 with another %1, and so is ruled out."),
                digit, house, Words::anyHouseOrCage(layout));
    }
    return argument;
}

Argument nakedSingle(Candidate placed, const CandidateBoard& board)
{
    const Layout& layout = board.layout();
    const House box = layout.boxOf(placed.cell);
    const QString cell = Names::cell(placed.cell);
    Argument argument{
        .where =
            say(layout, Words::tr("Look at %1. One of its cells has only one possible digit left."),
                box),
        .area = layout.cellsOf(box),
        .drawing = {.outlines = {{{placed.cell}}}},
        .needsCandidates = !legalDigits(board.digits(), placed.cell).isSingle()};
    if (argument.needsCandidates) {
        argument.drawing.shaded = {placed.cell};
        argument.pattern =
            say(Words::tr("After the earlier eliminations, the cell at %1 has just one candidate."),
                cell);
        argument.reason = say(
            layout, Words::tr("The cell must hold some digit, and all but the %1 are ruled out."),
            placed.digit);
        return argument;
    }

    const DigitSet others = layout.digits() - DigitSet{placed.digit};
    argument.drawing.shaded = layout.peersOf(placed.cell).with(placed.cell);
    for (const Digit digit : others) {
        const CellSet witnesses = board.digits().cellsWith(digit) & layout.peersOf(placed.cell);
        argument.drawing.mark({witnesses.first()}, digit, Role::Witness);
    }
    argument.pattern =
        say(Words::tr("What can go at %1? Every digit but one is already in the same %2."), cell,
            Words::anyHouseOrCage(layout));
    argument.reason = say(layout, Words::tr("The cell cannot repeat %1, which leaves only the %2."),
                          Words::anyOf(layout, others), placed.digit);
    return argument;
}

} // namespace

Argument argumentOf(const SinglePattern& single, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const Candidate placed = found.step.placements.front();
    if (!single.house)
        return nakedSingle(placed, found.board);
    const House house = *single.house;
    const Argument argument = (found.board.blankCells() & layout.cellsOf(house)).isSingle()
                                  ? fullHouse(layout, house, placed)
                                  : hiddenSingle(house, placed, found.board);
    return layout.hiddenHouses().contains(house) ? inHiddenWindow(argument, house, layout)
                                                 : argument;
}

} // namespace ninefold
