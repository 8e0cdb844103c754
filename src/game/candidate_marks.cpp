#include "game/candidate_marks.h"

#include "game/hint/hint.h"
#include "game/sums.h"

#include <algorithm>
#include <iterator>

namespace ninefold {
namespace {

bool isNoted(const Position& position, Candidate candidate)
{
    const CellMarks& marks = position.marks[candidate.cell];
    return !position.digitAt(candidate.cell) && marks.allNotes().contains(candidate.digit);
}

} // namespace

CellSet cellsNoting(const Position& position, Digit digit)
{
    CellSet cells;
    for (const Cell cell : position.layout().cells())
        cells.assign(cell, isNoted(position, {cell, digit}));
    return cells;
}

std::vector<NoteLink> shownLinks(const Position& position)
{
    std::vector<NoteLink> shown;
    std::ranges::copy_if(position.links, std::back_inserter(shown), [&](const NoteLink& link) {
        return isNoted(position, link.first) && isNoted(position, link.second);
    });
    return shown;
}

Position withNoteColor(Position position, CellSet cells, Digit digit, Color color)
{
    const bool removes = std::ranges::all_of(
        cells, [&](Cell cell) { return position.marks[cell].noteColors[digit] == color; });
    for (const Cell cell : cells)
        position.marks[cell].noteColors.set(digit, removes ? std::nullopt : std::optional(color));
    return position;
}

Position withLinkToggled(Position position, NoteLink link)
{
    const bool wasThere = position.links.contains(link);
    std::erase_if(position.links, [&](const NoteLink& other) {
        return other.first == link.first && other.second == link.second;
    });
    if (!wasThere)
        position.links.insert(link);
    return position;
}

Position withoutCandidateMarks(Position position, CellSet cells)
{
    for (const Cell cell : cells)
        position.marks[cell].noteColors = {};
    std::erase_if(position.links, [&](const NoteLink& link) {
        return cells.contains(link.first.cell) || cells.contains(link.second.cell);
    });
    return position;
}

CellSet cellsPassing(Filter filter, const Position& position)
{
    if (filter == Filter::None)
        return {};
    const CandidateBoard board = candidatesOf(position);
    const Table<Cell, DigitSet> notable = notableDigits(position);
    const std::optional<Digit> digit = digitOf(filter);
    CellSet cells;
    for (const Cell cell : board.blankCells()) {
        DigitSet candidates = board.candidates(cell);
        // Complete notes are taken as the player sees them.
        if (!position.marks[cell].notesAreComplete)
            candidates &= notable[cell];
        cells.assign(cell, digit ? candidates.contains(*digit) : candidates.isPair());
    }
    return cells;
}

} // namespace ninefold
