#pragma once

#include "game/draft.h"
#include "generator/looks.h"

#include <QString>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <variant>

namespace ninefold {

struct PictureReading;

/// The tools that write a number into each cell.
enum class CellTool : std::uint8_t { Digits, Regions };

/// What the keys and the mouse set. A rule of the whole board needs no tool.
using Tool = std::variant<CellTool, ClueKind>;

inline constexpr Tool digitTool = CellTool::Digits;
inline constexpr Tool regionTool = CellTool::Regions;
inline constexpr Tool cageTool = ClueKind::Cage;

/// What a setter says about a puzzle.
struct Heading {
    QString title{};
    QString author{};
    QString words{};
    /// Ninefold's sentences for the clues follow those words.
    bool statesRules = true;

    [[nodiscard]] bool isEmpty() const
    {
        return title.isEmpty() && author.isEmpty() && words.isEmpty();
    }
    bool operator==(const Heading&) const = default;
};

/// Tells the drafts in one window's history apart.
enum class DraftKey : int {};

/// A draft with all that Undo brings back.
struct DraftState {
    /// What the next key adds to. The line or the number is that of the draft's last clue.
    enum class Open : std::uint8_t { Nothing, Typing, Line, Number, Heading };

    Draft draft{};
    Heading heading{};
    Symmetry symmetry = Symmetry::None;
    Tool tool = digitTool;
    Cell cursor{};
    /// They include the cursor.
    CellSet selection{Cell()};
    Open open = Open::Nothing;
    /// Where an outside clue is to point, if the setter has turned it since the cursor moved.
    std::optional<Offset> aim{};
    /// The first half of a clone, while its twin is being placed.
    CellSet original{};
    /// The work is done, and one more keystroke must not spoil it.
    bool isPastEnd = false;
    /// The last cell or cage has been typed, or the puzzle came whole from elsewhere.
    bool isComplete = false;
    /// A digit that is typed into one of these while it is blank becomes an entry.
    CellSet forEntries{};
    /// What it was read from, if that was a picture.
    std::shared_ptr<const PictureReading> picture{};
    /// What has been typed or accepted since, which settles a doubt even if nothing changed.
    CellSet checked{};

    DraftKey key{};
    /// It was brought in, and no edit has made it the setter's own yet.
    bool isUntouched = false;
    /// The setter's own draft was put aside for this one.
    bool isMending = false;

    /// There is nothing to keep.
    [[nodiscard]] bool isBlank() const
    {
        return draft.isEmpty() && draft.regions().empty() && heading.isEmpty();
    }
    /// The figures typed so far are too few for the last clue.
    [[nodiscard]] bool hasBegunNumber() const
    {
        return open == Open::Number
               && std::ranges::count(draft.faultyClues(), draft.clues().back());
    }

    /// Ends whatever was open.
    void select(Cell newCursor, CellSet cells)
    {
        cursor = newCursor;
        selection = cells;
        open = Open::Nothing;
        aim.reset();
        isPastEnd = false;
    }
    void moveTo(Cell cell) { select(cell, {cell}); }
    void moveToFirstOf(CellSet cells)
    {
        moveTo(cells.empty() ? cursor : cells.first());
        isPastEnd = cells.empty();
    }
};

} // namespace ninefold
