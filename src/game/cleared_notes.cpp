#include "game/cleared_notes.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace ninefold {
namespace {

bool changesEntry(const Move::Change& change)
{
    return change.before.entry != change.after.entry;
}

bool enters(const Move& move, Candidate entry)
{
    return std::ranges::any_of(move.changes, [entry](const Move::Change& change) {
        return change.cell == entry.cell && changesEntry(change)
               && change.after.entry == entry.digit;
    });
}

CellSet cellsLeftBareBy(const Move& move)
{
    CellSet cells;
    if (std::ranges::any_of(move.changes, changesEntry))
        return cells;
    for (const Move::Change& change : move.changes)
        cells.assign(change.cell, change.after.allNotes().empty());
    return cells;
}

void writeBack(Position& position, const Move& move, Digit digit, CellSet cells)
{
    const CellSet holders = position.digits().cellsWith(digit);
    for (const auto& [cell, before, after] : move.changes) {
        if (!cells.contains(cell) || holders.intersects(position.layout().peersOf(cell)))
            continue;
        CellMarks& marks = position.marks[cell];
        const DigitSet lost = DigitSet{digit} - after.allNotes() - marks.excluded;
        marks.cornerNotes |= before.cornerNotes & lost;
        // Complete notes follow the board by themselves.
        if (!marks.notesAreComplete)
            marks.notes |= before.notes & lost;
    }
}

} // namespace

Position withClearedNotesBack(Position next, const Game& game)
{
    for (const Cell cell : game.position.enteredCells()) {
        const Candidate entry{cell, game.position.marks[cell].entry.value()};
        if (next.marks[cell].entry == entry.digit)
            continue;
        CellSet peers = next.layout().peersOf(cell);
        for (const Move& move : std::span(game.moves).first(game.movesMade) | std::views::reverse) {
            if (enters(move, entry)) {
                writeBack(next, move, entry.digit, peers);
                break;
            }
            peers -= cellsLeftBareBy(move);
        }
    }
    return next;
}

} // namespace ninefold
