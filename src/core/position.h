#pragma once

#include "core/color.h"
#include "core/grid.h"
#include "core/note_marks.h"
#include "core/table.h"

#include <optional>
#include <set>

namespace ninefold {

/// All that a player can put in one cell.
struct CellMarks {
    std::optional<Digit> entry;
    /// The ordinary notes, which the corner-and-center style shows in the center.
    DigitSet notes;
    DigitSet cornerNotes;
    /// Candidates ruled out by a hint or a file, or struck from complete notes.
    DigitSet excluded;
    /// The notes began as every candidate, so one that is missing was removed on purpose.
    bool notesAreComplete = false;
    std::optional<Color> color;
    /// Like a link, such a color shows only while its candidate does.
    NoteColors noteColors{};

    [[nodiscard]] DigitSet allNotes() const { return notes | cornerNotes; }

    bool operator==(const CellMarks&) const = default;
};

/// A puzzle and a player's progress on it. A given cell has no entry and no notes.
struct Position {
    Grid givens;
    Table<Cell, CellMarks> marks{};
    std::set<NoteLink> links{};
    /// The player is trying a line, from the position in which this was set.
    bool isBookmarked = false;

    [[nodiscard]] const Layout& layout() const { return givens.layout(); }
    [[nodiscard]] bool isGiven(Cell cell) const { return !givens.isBlank(cell); }
    [[nodiscard]] std::optional<Digit> digitAt(Cell cell) const
    {
        return isGiven(cell) ? givens[cell] : marks[cell].entry;
    }
    /// Givens and entries together.
    [[nodiscard]] Grid digits() const;
    [[nodiscard]] CellSet enteredCells() const;
    [[nodiscard]] bool hasProgress() const;

    bool operator==(const Position&) const = default;
};

} // namespace ninefold
