#include "game/hint/hint.h"

#include "logic/open_cage.h"

namespace ninefold {
namespace {

/// Those that `board` has, less what the position rules out.
void noteCandidates(Position& position, CellSet cells, const CandidateBoard& board)
{
    const Position shown = withAutoNotes(position);
    for (const Cell cell : cells) {
        CellMarks& marks = position.marks[cell];
        marks.excluded |= shown.marks[cell].notes - board.candidates(cell);
        marks.notes = shown.marks[cell].notes & board.candidates(cell);
        marks.cornerNotes &= marks.notes;
        marks.notesAreComplete = true;
    }
}

/// What a player would pencil in of the step's own finding, where nothing is noted yet.
void noteFinding(Position& position, const NextStep& next)
{
    CandidateBoard board = next.board;
    CellSet cells;
    if (const auto* subset = std::get_if<SubsetPattern>(&next.step.pattern))
        cells = subset->cells;
    if (const auto* lock = std::get_if<CageLockPattern>(&next.step.pattern);
        lock && lock->cageNeedsIt) {
        const OpenCage cage = OpenCage::of(board, lock->cage).value();
        cells = cage.cells();
        for (const Digit digit : board.layout().digits() - digitsOfAll(cage.workableSets()))
            board.eliminate(digit, cells);
    }
    for (const Cell cell : CellSet(cells))
        cells.assign(cell, position.marks[cell].allNotes().empty());
    noteCandidates(position, cells, board);
}

} // namespace

CandidateBoard candidatesOf(const Position& position)
{
    return narrowedToNotes(CandidateBoard(position), position);
}

CandidateBoard narrowedToNotes(CandidateBoard board, const Position& position)
{
    for (const Cell cell : board.blankCells()) {
        const CellMarks& marks = position.marks[cell];
        if (!marks.notesAreComplete)
            continue;
        for (const Digit digit : board.candidates(cell) - marks.allNotes())
            board.eliminate({cell, digit});
    }
    return board;
}

Position withStep(Position position, const Step& step, PeerNotes peerNotes)
{
    for (const auto [cell, digit] : step.eliminations) {
        CellMarks& marks = position.marks[cell];
        marks.excluded.insert(digit);
        marks.notes.erase(digit);
        marks.cornerNotes.erase(digit);
    }
    for (const auto [cell, digit] : step.placements)
        position = withInput(position, {cell}, digit, InputMode::Digit, peerNotes);
    return position;
}

Position withHint(Position position, const Hint& hint, PeerNotes peerNotes)
{
    if (const auto* wrong = std::get_if<WrongDigit>(&hint))
        return withErased(position, {wrong->entry.cell}, InputMode::Digit);
    if (const auto* missing = std::get_if<MissingCandidate>(&hint)) {
        if (missing->struckSet)
            return withSetToggled(position, *missing->struckSet);
        const auto [cell, digit] = missing->candidate;
        position.marks[cell].excluded.erase(digit);
        position.marks[cell].notes.insert(digit);
        noteCandidates(position, {cell}, candidatesOf(position));
    }
    if (const auto* next = std::get_if<NextStep>(&hint)) {
        CellSet unnoted;
        for (const auto [cell, digit] : next->step.eliminations) {
            if (!position.marks[cell].allNotes().contains(digit))
                unnoted.insert(cell);
        }
        position = withStep(position, next->step, peerNotes);
        noteCandidates(position, unnoted & position.digits().blankCells(), next->board);
        noteFinding(position, *next);
    }
    return position;
}

} // namespace ninefold
