#include "game/edits.h"

#include "core/rules.h"
#include "game/candidate_marks.h"
#include "game/clue_allowance.h"
#include "game/pen_marks.h"
#include "game/sums.h"

#include <algorithm>

namespace ninefold {
namespace {

CellSet writableCells(const Position& position, InputMode mode)
{
    if (mode == InputMode::Color)
        return position.layout().cells();
    return mode == InputMode::Digit ? position.givens.blankCells() : position.digits().blankCells();
}

bool has(const CellMarks& marks, Digit digit, InputMode mode)
{
    switch (mode) {
    case InputMode::Digit:
        return marks.entry == digit;
    case InputMode::Note:
        return marks.allNotes().contains(digit);
    case InputMode::CornerNote:
        return marks.cornerNotes.contains(digit);
    case InputMode::CenterNote:
        return marks.notes.contains(digit);
    case InputMode::Color:
        return marks.colors.contains(Color(digit.value()));
    case InputMode::Pen:
        break;
    }
    return false;
}

void write(CellMarks& marks, Digit digit, InputMode mode, bool present)
{
    switch (mode) {
    case InputMode::Digit:
        marks.entry = present ? std::optional(digit) : std::nullopt;
        break;
    case InputMode::Color:
        marks.colors.assign(Color(digit.value()), present);
        break;
    case InputMode::CornerNote:
        marks.cornerNotes.assign(digit, present);
        break;
    case InputMode::Note:
        marks.cornerNotes.erase(digit);
        [[fallthrough]];
    case InputMode::CenterNote:
        marks.notes.assign(digit, present);
        // Striking one of complete notes rules it out; writing a note allows it again.
        if (present || marks.notesAreComplete)
            marks.excluded.assign(digit, !present);
        break;
    case InputMode::Pen:
        break;
    }
}

CellSet fullyNotedCells(const Position& position)
{
    CellSet cells;
    for (const Cell cell : position.layout().cells())
        cells.assign(cell, position.marks[cell].notesAreComplete);
    return cells;
}

/// Complete notes rest on the entries around them, on their cage's sets and on their clues. What a
/// change allows again is a candidate again, and its absence must not be taken for the player's
/// elimination.
void restoreCandidates(Position& position, const Position& before)
{
    const Grid digits = position.digits();
    const Grid digitsBefore = before.digits();
    if (extends(digits, digitsBefore) && position.struckSets == before.struckSets)
        return;
    const CellSet noted = fullyNotedCells(position);
    const auto byCluesBefore = digitsLeftByClues(digitsBefore, noted);
    const auto byClues = digitsLeftByClues(digits, noted);
    for (const Cell cell : noted) {
        CellMarks& marks = position.marks[cell];
        const DigitSet was =
            legalDigits(digitsBefore, cell) & digitsLeftBySum(before, cell) & byCluesBefore[cell];
        const DigitSet is =
            legalDigits(digits, cell) & digitsLeftBySum(position, cell) & byClues[cell];
        marks.notes |= is - was - marks.excluded;
    }
}

/// Notes that were written by hand could not be restored, so they stay. So do those that a mistake
/// would leave empty.
void narrowNotesBySum(Position& position, CellSet cells)
{
    for (const Cell cell : cells) {
        CellMarks& marks = position.marks[cell];
        const DigitSet left = marks.notes & digitsLeftBySum(position, cell);
        if (marks.notesAreComplete && !left.empty())
            marks.notes = left;
    }
}

/// The same for the cells whose clues allow other digits than before the move.
void narrowNotesByClues(Position& position, const Position& before)
{
    const CellSet noted = fullyNotedCells(position) & position.layout().constrainedCells();
    const auto was = digitsLeftByClues(before.digits(), noted);
    const auto is = digitsLeftByClues(position.digits(), noted);
    for (const Cell cell : noted) {
        DigitSet& notes = position.marks[cell].notes;
        if (was[cell] != is[cell] && notes.intersects(is[cell]))
            notes &= is[cell];
    }
}

void clearFromPeers(Position& position, CellSet cells, Digit digit)
{
    for (const Cell cell : cells) {
        for (const Cell peer : position.layout().peersOf(cell)) {
            position.marks[peer].notes.erase(digit);
            position.marks[peer].cornerNotes.erase(digit);
        }
        if (const Cage* cage = position.layout().cageOf(cell))
            narrowNotesBySum(position, cage->cells.without(cell));
    }
}

void eraseEntry(Position& position, Cell cell)
{
    position.marks[cell].entry.reset();
}

void eraseNotes(Position& position, Cell cell)
{
    position = withoutCandidateMarks(position, {cell});
    CellMarks& marks = position.marks[cell];
    marks = {.entry = marks.entry, .colors = marks.colors};
}

/// The marks under an entry cannot be seen, and so are not meant.
void eraseCornerNotes(Position& position, Cell cell)
{
    if (!position.marks[cell].entry)
        position.marks[cell].cornerNotes = {};
}

void eraseCenterNotes(Position& position, Cell cell)
{
    if (position.marks[cell].entry)
        return;
    const DigitSet corner = position.marks[cell].cornerNotes;
    eraseNotes(position, cell);
    position.marks[cell].cornerNotes = corner;
}

void eraseColor(Position& position, Cell cell)
{
    position.marks[cell].colors = {};
}

void erasePenMarks(Position& position, Cell cell)
{
    position = withoutPenMarks(position, {cell});
}

std::vector<void (*)(Position&, Cell)> layersToErase(InputMode mode)
{
    if (mode == InputMode::Color)
        return {eraseColor, eraseEntry, eraseNotes, erasePenMarks};
    if (mode == InputMode::Pen)
        return {erasePenMarks, eraseEntry, eraseNotes, eraseColor};
    if (mode == InputMode::CornerNote || mode == InputMode::CenterNote)
        return {mode == InputMode::CornerNote ? eraseCornerNotes : eraseCenterNotes, eraseEntry,
                eraseNotes, eraseColor, erasePenMarks};
    return {eraseEntry, eraseNotes, eraseColor, erasePenMarks};
}

} // namespace

Position withInput(Position position, CellSet cells, Digit digit, InputMode mode,
                   PeerNotes peerNotes)
{
    if (mode == InputMode::Color) {
        const std::optional<Color> color =
            Color::tryFrom(digit.number(position.layout().symbols()));
        if (!color)
            return position;
        digit = Digit(color->value());
    } else if (!position.layout().digits().contains(digit)) {
        return position;
    }
    const Position before = position;
    cells &= writableCells(position, mode);
    const bool adds = !std::ranges::all_of(
        cells, [&](Cell cell) { return has(position.marks[cell], digit, mode); });
    for (const Cell cell : cells)
        write(position.marks[cell], digit, mode, adds);

    if (mode == InputMode::Digit) {
        restoreCandidates(position, before);
        if (adds && peerNotes == PeerNotes::Clear) {
            clearFromPeers(position, cells, digit);
            narrowNotesByClues(position, before);
        }
    }
    return position;
}

Position withErased(Position position, CellSet cells, InputMode mode)
{
    const Position before = position;
    for (const auto erase : layersToErase(mode)) {
        for (const Cell cell : cells)
            erase(position, cell);
        if (position != before)
            break;
    }
    restoreCandidates(position, before);
    return position;
}

Position withNotesFilled(Position position, CellSet cells)
{
    const Table<Cell, DigitSet> notable = notableDigits(position);
    for (const Cell cell : cells& position.digits().blankCells()) {
        CellMarks& marks = position.marks[cell];
        if (marks.notesAreComplete)
            marks.excluded = {};
        marks.notes = notable[cell] - marks.excluded;
        marks.cornerNotes &= marks.notes;
        marks.notesAreComplete = true;
    }
    return position;
}

Position withExclusionsNoted(const Position& position)
{
    CellSet cells;
    for (const Cell cell : position.digits().blankCells()) {
        const CellMarks& marks = position.marks[cell];
        cells.assign(cell, !marks.excluded.empty() && !marks.notesAreComplete
                               && marks.allNotes().empty());
    }
    return withNotesFilled(position, cells);
}

Position withAutoNotes(Position position)
{
    const Table<Cell, DigitSet> notable = notableDigits(position);
    for (const Cell cell : position.digits().blankCells()) {
        CellMarks& marks = position.marks[cell];
        marks.notes = notable[cell] - marks.excluded;
        marks.notesAreComplete = true;
    }
    return position;
}

Position withAutoNoteToggled(Position position, CellSet cells, Digit digit)
{
    const Table<Cell, DigitSet> notable = notableDigits(position);
    for (const Cell cell : CellSet(cells))
        cells.assign(cell, notable[cell].contains(digit));
    const bool allows = std::ranges::any_of(
        cells, [&](Cell cell) { return position.marks[cell].excluded.contains(digit); });
    for (const Cell cell : cells) {
        CellMarks& marks = position.marks[cell];
        // The player's own notes lose it too, and regain it only where they list every candidate.
        if (!allows || marks.notesAreComplete)
            write(marks, digit, InputMode::Note, allows);
        marks.excluded.assign(digit, !allows);
    }
    return position;
}

Position withSetToggled(Position position, StruckSet set)
{
    const Position before = position;
    if (position.struckSets.erase(set) == 0)
        position.struckSets.insert(set);
    restoreCandidates(position, before);
    narrowNotesBySum(position, position.layout().cageOf(set.cell)->cells);
    return position;
}

std::optional<Digit> loneCandidate(const Position& position, Cell cell)
{
    if (position.digitAt(cell))
        return std::nullopt;
    const CellMarks& marks = position.marks[cell];
    DigitSet candidates = marks.allNotes();
    if (candidates.empty())
        candidates = notableDigits(position)[cell] - marks.excluded;
    return candidates.isSingle() ? std::optional(candidates.first()) : std::nullopt;
}

Position withSolution(Position position, const Grid& solution)
{
    for (const Cell cell : position.givens.blankCells())
        position.marks[cell] = {.entry = solution[cell], .colors = position.marks[cell].colors};
    position.struckSets.clear();
    return position;
}

} // namespace ninefold
