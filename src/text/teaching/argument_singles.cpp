#include "logic/open_cage.h"
#include "text/names.h"
#include "text/teaching/argument.h"
#include "text/teaching/sight.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <map>

namespace ninefold {
namespace {

/// A digit on the board, and the cells that it closes through one of its houses or other areas.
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
        for (const auto& [clue, area] : layout.distinctSets()) {
            if (area.contains(witness) && !Words::isMove(layout.clue(clue)))
                consider(area, false);
        }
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

/// Draws a witness for each of the cells that a move closes, and says so.
QString drawMoves(Drawing& drawing, const Grid& digits, CellSet& open, Digit digit)
{
    const Layout& layout = digits.layout();
    QStringList moves;
    for (const Cell cell : open) {
        const std::optional<Cell> witness = witnessFor({cell, digit}, digits);
        if (!witness)
            continue;
        open.erase(cell);
        moves << Words::nounOf(layout.clue(moveRuleBetween(cell, *witness, layout).value()));
        drawing.mark({*witness}, digit, Role::Witness);
        drawing.mark({cell}, digit, Role::Blocked);
        drawing.link({*witness}, {cell}, digit, Link::Kind::Sight);
    }
    moves.removeDuplicates();
    return moves.empty() ? QString()
                         //: %1 is "knight’s move" or "king’s move".
                         : say(layout, Words::tr("Not a %1 away from another %2."),
                               Words::anyOf(moves), digit);
}

/// The clue that has no room for the candidate, by the digits on the board alone.
std::optional<ClueId> clueBarring(Candidate candidate, const CandidateBoard& bare)
{
    const Layout& layout = bare.layout();
    for (const ConstraintId id : layout.constraintsAt(candidate.cell)) {
        const Constraint& constraint = layout.constraint(id);
        const bool isEverywhere = layout.clue(constraint.clue).cells.empty();
        CandidateTable left = bare.options();
        if (narrowFully(isEverywhere ? std::span(&constraint, 1)
                                     : layout.constraintsOf(constraint.clue),
                        left)
            && !left[candidate.cell].contains(candidate.digit))
            return constraint.clue;
    }
    return std::nullopt;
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
    std::map<QString, CellSet> byClue;
    for (const Cell cell : cells) {
        if (const std::optional<ClueId> clue = clueBarring({cell, digit}, bare)) {
            byClue[Words::nounOf(layout.clue(*clue))].insert(cell);
            drawing.clues.push_back(*clue);
            cells.erase(cell);
        }
    }
    for (const auto& [noun, barred] : byClue)
        sentences << say(layout, Words::tr("Not at %1, where the %2 forbids the %3."),
                         Words::anyOf(barred), noun, digit);
    if (cells.empty())
        return sentences;
    if (!found.hasPicture)
        return sentences << say(Words::tr("Not at %1, where earlier steps or notes ruled it out."),
                                Words::anyOf(cells));
    return sentences << say(layout,
                            sentences.empty()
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
    argument.pattern =
        Words::paragraph({say(layout, Words::tr("Where can the %1 of %2 go?"), digit, house),
                          whyNotAt(others, digit, argument.drawing, found)});
    argument.reason =
        say(layout, Words::tr("The %1 must go somewhere, and just one place is left."), digit);
    return argument;
}

/// Why the cell has lost some digits that it does not see.
QStringList whyGoneAt(Cell cell, DigitSet gone, Drawing& drawing, const CandidateBoard& board)
{
    const Layout& layout = board.layout();
    const CandidateBoard bare(board.digits());
    const DigitSet bySum = gone & barredBySum(bare, cell);
    QStringList sentences;
    if (!bySum.empty())
        sentences << say(Words::tr("Its cage cannot add up to %1 with %2 in it."),
                         *layout.cageOf(cell)->sum, Words::anyOf(layout, bySum));
    std::map<QString, DigitSet> byClue;
    DigitSet earlier;
    for (const Digit digit : gone - bySum) {
        const std::optional<ClueId> clue = clueBarring({cell, digit}, bare);
        earlier.assign(digit, !clue);
        if (!clue)
            continue;
        byClue[Words::nounOf(layout.clue(*clue))].insert(digit);
        drawing.clues.push_back(*clue);
    }
    for (const auto& [noun, digits] : byClue)
        sentences << say(layout, Words::tr("The %1 forbids %2."), noun, digits);
    if (!earlier.empty())
        sentences << say(layout, Words::tr("Earlier steps or notes have ruled out %1."), earlier);
    return sentences;
}

/// Points at a clue only if the argument rests on it, and otherwise at the box.
void lookForLastDigit(Cell cell, Argument& argument, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const QString sentence =
        Words::tr("Look at %1. One of its cells has only one possible digit left.");
    const House box = layout.boxOf(cell);
    argument.where = say(layout, sentence, box);
    argument.area = layout.cellsOf(box);
    if (found.step.technique != Technique::ClueSingle)
        return;
    for (const ClueId clue : layout.cluesAt(cell)) {
        if (std::ranges::count(argument.drawing.clues, clue) == 0)
            continue;
        argument.where = say(sentence, found.nameOf(clue));
        argument.area = layout.reachOf(clue);
        argument.cluesOfArea = {clue};
        break;
    }
}

Argument nakedSingle(Candidate placed, const FoundStep& found)
{
    const CandidateBoard& board = found.board;
    const Layout& layout = board.layout();
    const Cell cell = placed.cell;
    Argument argument{.drawing = {.outlines = {{{cell}}}}};
    const DigitSet legal = legalDigits(board.digits(), cell);
    DigitSet shared;
    std::map<ClueId, DigitSet> byMove;
    argument.drawing.shaded =
        (legal == layout.digits() ? CellSet() : layout.peersOf(cell)).with(cell);
    for (const Digit digit : layout.digits() - legal) {
        const Cell witness = witnessFor({cell, digit}, board.digits()).value();
        argument.drawing.mark({witness}, digit, Role::Witness);
        const std::optional<ClueId> move = moveRuleBetween(cell, witness, layout);
        (move ? byMove[*move] : shared).insert(digit);
        if (move)
            argument.drawing.link({witness}, {cell}, digit, Link::Kind::Sight);
    }
    const QString question = say(Words::tr("What can go at %1?"), Names::cell(cell));
    const QString areas = Words::anyAreaOf(layout, {cell});
    if (legal.isSingle() && byMove.empty()) {
        argument.pattern = Words::paragraph(
            {question, say(Words::tr("Every digit but one is already in the same %1."), areas)});
        argument.reason =
            say(layout, Words::tr("The cell cannot repeat %1, which leaves only the %2."),
                Words::anyOf(layout, shared), placed.digit);
        return argument;
    }

    const DigitSet gone = legal.without(placed.digit);
    for (const Digit digit : gone)
        argument.drawing.mark({cell}, digit, Role::Gone);
    if (!gone.empty())
        argument.drawing.show({cell}, layout.digits());
    QStringList sentences{question};
    if (!shared.empty())
        sentences << say(layout, Words::tr("Its %1 already has %2."), areas, shared);
    for (const auto& [move, digits] : byMove)
        sentences << say(layout, Words::tr("It sees %1 by a %2."), digits,
                         Words::nounOf(layout.clue(move)));
    argument.pattern = Words::paragraph(sentences + whyGoneAt(cell, gone, argument.drawing, board));
    argument.reason = say(layout, Words::tr("That leaves only the %1."), placed.digit);
    return argument;
}

} // namespace

QString whyNotAt(CellSet others, Digit digit, Drawing& drawing, const FoundStep& found)
{
    const Layout& layout = found.layout();
    CellSet unblocked = drawBlockers(drawing, found.board.digits(), others, digit);
    QStringList sentences;
    if (unblocked != others)
        sentences << say(layout,
                         unblocked.empty()
                             ? Words::tr("Every empty cell there but one shares a %2 with another "
                                         "%1, and so is ruled out.")
                             : Words::tr("Not in a cell that shares a %2 with another %1."),
                         digit, Words::anyAreaOf(layout, others - unblocked));
    sentences << drawMoves(drawing, found.board.digits(), unblocked, digit);
    if (!unblocked.empty())
        sentences << whyGoneFrom(unblocked, digit, drawing, found);
    return Words::paragraph(sentences);
}

Argument argumentOf(const SinglePattern& single, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const Candidate placed = found.step.placements.front();
    if (!single.house) {
        Argument naked = nakedSingle(placed, found);
        lookForLastDigit(placed.cell, naked, found);
        return naked;
    }
    const House house = *single.house;
    const Argument argument = (found.board.blankCells() & layout.cellsOf(house)).isSingle()
                                  ? fullHouse(layout, house, placed)
                                  : hiddenSingle(house, placed, found);
    return layout.hiddenHouses().contains(house) ? inHiddenWindow(argument, house, layout)
                                                 : argument;
}

} // namespace ninefold
