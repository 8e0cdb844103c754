#include "logic/open_cage.h"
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

/// The digits with which the cell's cage cannot make its sum, by the digits on the board alone.
DigitSet barredBySum(const CandidateBoard& bare, Cell cell)
{
    const Cage* cage = bare.layout().cageOf(cell);
    const auto open = cage ? OpenCage::of(bare, *cage) : std::nullopt;
    if (!open)
        return {};
    DigitSet barred = bare.layout().digits();
    for (const DigitSet set : open->workableSets())
        barred -= set;
    return barred;
}

/// Why some cells have lost a digit that no witness takes from them.
QStringList whyGoneFrom(CellSet cells, Digit digit, Drawing& drawing, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const CandidateBoard bare(found.board.digits());
    drawing.mark(cells, digit, Role::Gone);
    QStringList cages;
    for (const Cage& cage : layout.cages()) {
        if (!cage.cells.intersects(cells) || cage.cells.contains(found.step.placements[0].cell)
            || !barredBySum(bare, cage.cells.first()).contains(digit))
            continue;
        cells -= cage.cells;
        cages.append(found.nameOf(cage, Shown::Outlined));
        drawing.outlines.push_back({cage.cells});
    }
    QStringList sentences;
    if (found.hasPicture && cages.size() > 1)
        sentences << say(
            layout, Words::tr("Not in the outlined cages, whose sums cannot be made with the %1."),
            digit);
    else if (!cages.empty())
        sentences << say(layout, Words::tr("Not in %1, whose sum cannot be made with the %2."),
                         Words::anyOf(cages), digit);
    if (cells.empty())
        return sentences;
    if (!found.hasPicture)
        return sentences << say(Words::tr("Not at %1, where earlier steps or notes ruled it out."),
                                Words::anyOf(cells));
    return sentences << say(layout,
                            cages.empty()
                                ? Words::tr("Not where a small %1 is crossed out: "
                                            "earlier steps or notes removed it.")
                                : Words::tr("Nor in any other cell with a crossed-out %1, "
                                            "which earlier steps or notes removed."),
                            digit);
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
                    house, placed.digit)};
}

Argument hiddenSingle(House house, Candidate placed, const FoundStep& found)
{
    const CandidateBoard& board = found.board;
    const Layout& layout = board.layout();
    const Digit digit = placed.digit;
    Argument argument{
        .where =
            say(layout, Words::tr("Look at %1. One of its missing digits has only one place left."),
                house),
        .area = layout.cellsOf(house),
        .drawing = {.shaded = layout.cellsOf(house)}};

    const CellSet others = (board.blankCells() & layout.cellsOf(house)).without(placed.cell);
    const CellSet unblocked = drawBlockers(argument.drawing, board.digits(), others, digit);
    QStringList sentences{say(layout, Words::tr("Where can the %1 of %2 go?"), digit, house)};
    if (unblocked != others)
        sentences << say(layout,
                         unblocked.empty()
                             ? Words::tr("Every empty cell there but one shares a %2 with another "
                                         "%1, and so is ruled out.")
                             : Words::tr("Not in a cell that shares a %2 with another %1."),
                         digit, Words::anyHouseOrCage(layout, others - unblocked));
    if (!unblocked.empty())
        sentences << whyGoneFrom(unblocked, digit, argument.drawing, found);
    argument.pattern = Words::paragraph(sentences);
    argument.reason =
        say(layout, Words::tr("The %1 must go somewhere, and just one place is left."), digit);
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
        .drawing = {.outlines = {{{placed.cell}}}}};
    const DigitSet legal = legalDigits(board.digits(), placed.cell);
    const DigitSet seen = layout.digits() - legal;
    argument.drawing.shaded =
        (seen.empty() ? CellSet() : layout.peersOf(placed.cell)).with(placed.cell);
    for (const Digit digit : seen) {
        const CellSet witnesses = board.digits().cellsWith(digit) & layout.peersOf(placed.cell);
        argument.drawing.mark({witnesses.first()}, digit, Role::Witness);
    }
    const QString question = say(Words::tr("What can go at %1?"), cell);
    const QString houses = Words::anyHouseOrCage(layout, {placed.cell});
    if (legal.isSingle()) {
        argument.pattern = Words::paragraph(
            {question, say(Words::tr("Every digit but one is already in the same %1."), houses)});
        argument.reason =
            say(layout, Words::tr("The cell cannot repeat %1, which leaves only the %2."),
                Words::anyOf(layout, seen), placed.digit);
        return argument;
    }

    const DigitSet gone = legal.without(placed.digit);
    const DigitSet bySum = gone & barredBySum(CandidateBoard(board.digits()), placed.cell);
    for (const Digit digit : gone)
        argument.drawing.mark({placed.cell}, digit, Role::Gone);
    argument.drawing.show({placed.cell}, layout.digits());
    QStringList sentences{question};
    if (!seen.empty())
        sentences << say(layout, Words::tr("Its %1 already has %2."), houses, seen);
    if (!bySum.empty())
        sentences << say(Words::tr("Its cage cannot add up to %1 with %2 in it."),
                         *layout.cageOf(placed.cell)->sum, Words::anyOf(layout, bySum));
    if (gone != bySum)
        sentences << say(layout, Words::tr("Earlier steps or notes have ruled out %1."),
                         gone - bySum);
    argument.pattern = Words::paragraph(sentences);
    argument.reason = say(layout, Words::tr("That leaves only the %1."), placed.digit);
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
                                  : hiddenSingle(house, placed, found);
    return layout.hiddenHouses().contains(house) ? inHiddenWindow(argument, house, layout)
                                                 : argument;
}

} // namespace ninefold
