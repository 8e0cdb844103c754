#include "text/names.h"
#include "text/teaching/account.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// A digit on the board, and the cells that it closes through one of its houses.
struct Blocker {
    Cell witness;
    House house;
    CellSet blocked;
};

Blocker widestBlocker(CellSet witnesses, CellSet open)
{
    Blocker widest;
    for (const Cell witness : witnesses) {
        for (const House house : housesOf(witness)) {
            const CellSet blocked = open & cellsOf(house);
            if (blocked.size() > widest.blocked.size())
                widest = {witness, house, blocked};
        }
    }
    return widest;
}

/// Draws few witnesses that close the cells, and returns the cells that none closes.
CellSet drawBlockers(Drawing& drawing, const Grid& digits, CellSet open, Digit digit)
{
    while (true) {
        const auto [witness, house, blocked] = widestBlocker(digits.cellsWith(digit), open);
        if (blocked.empty())
            return open;
        open -= blocked;
        drawing.mark({witness}, digit, Role::Witness);
        drawing.mark(blocked, digit, Role::Blocked);
        if (house.kind() == HouseKind::Box) {
            drawing.outlines.push_back({cellsOf(house)});
            continue;
        }
        const auto [first, last] = std::ranges::minmax(blocked);
        drawing.link({witness}, {witness < first ? last : first}, digit, Link::Kind::Sight);
    }
}

Account fullHouse(House house, Candidate placed)
{
    return {
        .where = say(Words::tr("Look at %1."), house),
        .area = cellsOf(house),
        .pattern = say(Words::tr("Only one cell of %1 is still empty. Count from 1 to 9 to find "
                                 "the digit that is missing."),
                       house),
        .drawing = {.shaded = cellsOf(house), .outlines = {{{placed.cell}}}},
        .reason = say(
            Words::tr("Every row, column and box holds each digit once, and %1 lacks only the %2."),
            house, placed.digit),
        .needsCandidates = false};
}

Account hiddenSingle(House house, Candidate placed, const CandidateBoard& board)
{
    const Digit digit = placed.digit;
    Account account{
        .where =
            say(Words::tr("Look at %1. One of its missing digits has only one place left."), house),
        .area = cellsOf(house),
        .drawing = {.shaded = cellsOf(house)},
        .reason =
            say(Words::tr("The %1 must go somewhere in %2, and only one place is left for it."),
                digit, house)};

    const CellSet others = (board.blankCells() & cellsOf(house)).without(placed.cell);
    Drawing blockers = account.drawing;
    account.needsCandidates = !drawBlockers(blockers, board.digits(), others, digit).empty();
    if (account.needsCandidates) {
        account.drawing.marks = {{placed, Role::Premise}};
        account.pattern =
            say(Words::tr("Where can the %1 of %2 go? After the earlier eliminations, only one "
                          "cell there still has it as a candidate."),
                digit, house);
    } else {
        account.drawing = blockers;
        account.pattern =
            say(Words::tr("Where can the %1 of %2 go? Every empty cell there but one shares a row, "
                          "column or box with another %1, and so is ruled out."),
                digit, house);
    }
    return account;
}

Account nakedSingle(Candidate placed, const CandidateBoard& board)
{
    const House box = House::boxOf(placed.cell);
    const QString cell = Names::cell(placed.cell);
    Account account{
        .where =
            say(Words::tr("Look at %1. One of its cells has only one possible digit left."), box),
        .area = cellsOf(box),
        .drawing = {.outlines = {{{placed.cell}}}},
        .needsCandidates = !legalDigits(board.digits(), placed.cell).isSingle()};
    if (account.needsCandidates) {
        account.drawing.shaded = {placed.cell};
        account.pattern =
            say(Words::tr("After the earlier eliminations, the cell at %1 has just one candidate."),
                cell);
        account.reason =
            say(Words::tr("The cell must hold some digit, and all but the %1 are ruled out."),
                placed.digit);
        return account;
    }

    const DigitSet others = ~DigitSet{placed.digit};
    account.drawing.shaded = peersOf(placed.cell).with(placed.cell);
    for (const Digit digit : others) {
        const CellSet witnesses = board.digits().cellsWith(digit) & peersOf(placed.cell);
        account.drawing.mark({witnesses.first()}, digit, Role::Witness);
    }
    account.pattern = say(Words::tr("What can go at %1? The row, column and box of this cell "
                                    "already hold eight different digits."),
                          cell);
    account.reason = say(Words::tr("The cell cannot repeat %1, which leaves only the %2."),
                         Words::anyOf(others), placed.digit);
    return account;
}

} // namespace

Account accountOf(const SinglePattern& single, const Finding& finding)
{
    const Candidate placed = finding.step.placements.front();
    if (!single.house)
        return nakedSingle(placed, finding.board);
    if ((finding.board.blankCells() & cellsOf(*single.house)).isSingle())
        return fullHouse(*single.house, placed);
    return hiddenSingle(*single.house, placed, finding.board);
}

} // namespace ninefold
