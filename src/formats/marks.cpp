#include "formats/marks.h"

#include "core/layout.h"
#include "core/rules.h"

#include <algorithm>

namespace ninefold::formats {
namespace {

CandidateTable legalCandidates(const Position& position)
{
    const Grid digits = position.digits();
    CandidateTable lists;
    for (const Cell cell : digits.blankCells())
        lists[cell] = legalDigits(digits, cell);
    return lists;
}

DigitSet ruledOut(const CellMarks& marks)
{
    const DigitSet noted = marks.allNotes();
    return marks.notesAreComplete && !noted.empty() ? marks.excluded | (classic::digits - noted)
                                                    : marks.excluded;
}

} // namespace

CandidateTable remainingCandidates(const Position& position)
{
    CandidateTable lists = legalCandidates(position);
    for (const Cell cell : classic::cells)
        lists[cell] -= ruledOut(position.marks[cell]);
    return lists;
}

CandidateTable removedCandidates(const Position& position)
{
    CandidateTable lists = legalCandidates(position);
    for (const Cell cell : classic::cells)
        lists[cell] &= ruledOut(position.marks[cell]);
    return lists;
}

void setCandidates(Position& position, const CandidateTable& lists)
{
    const CandidateTable legal = legalCandidates(position);
    for (const Cell cell : position.digits().blankCells()) {
        if (lists[cell].empty())
            continue;
        CellMarks& marks = position.marks[cell];
        marks.notes = lists[cell];
        marks.excluded = legal[cell] - lists[cell];
        marks.notesAreComplete = true;
    }
}

void removeCandidates(Position& position, const CandidateTable& removed)
{
    if (std::ranges::all_of(removed, &DigitSet::empty))
        return;
    const CandidateTable legal = legalCandidates(position);
    for (const Cell cell : position.digits().blankCells()) {
        CellMarks& marks = position.marks[cell];
        marks.notes = legal[cell] - removed[cell];
        marks.excluded = legal[cell] & removed[cell];
        marks.notesAreComplete = true;
    }
}

Grid settledDigits(const CandidateTable& lists)
{
    Grid grid;
    for (const Cell cell : classic::cells) {
        if (!lists[cell].isSingle())
            continue;
        const auto stillListsIt = [&](Cell peer) {
            return !lists[peer].isSingle() && lists[peer].intersects(lists[cell]);
        };
        if (std::ranges::none_of(Layout::classic()->peersOf(cell), stillListsIt))
            grid.set(cell, lists[cell].first());
    }
    return grid;
}

void setEntries(Position& position, const Grid& state)
{
    for (const Cell cell : position.givens.blankCells())
        position.marks[cell].entry = state[cell];
}

} // namespace ninefold::formats
