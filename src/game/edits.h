#pragma once

#include "core/position.h"

#include <cstdint>

/// What a player can do to a position, as pure functions. None of them changes a given.
namespace ninefold {

enum class InputMode : std::uint8_t { Digit, Note, CornerNote, CenterNote, Color, Pen };

[[nodiscard]] constexpr bool writesNotes(InputMode mode)
{
    return mode == InputMode::Note || mode == InputMode::CornerNote
           || mode == InputMode::CenterNote;
}

enum class PeerNotes : std::uint8_t { Keep, Clear };

/// Writes `digit` into the cells, or takes it out where all of them already have it.
/// Clearing the peers' notes also takes from complete notes what a cage's sum no longer allows.
/// `Note` is for the fixed-place style, which shows corner and center notes as one. The pen
/// writes no digits.
[[nodiscard]] Position withInput(Position position, CellSet cells, Digit digit, InputMode mode,
                                 PeerNotes peerNotes);

/// Takes off one layer: the entries, or if there are none the notes, the colors, or else the pen's
/// marks. Those last two go first in their own modes, and so do corner and center marks.
[[nodiscard]] Position withErased(Position position, CellSet cells, InputMode mode);

/// Notes the notable digits of every empty cell, less those that hints ruled out. A cell that
/// was filled before starts afresh.
[[nodiscard]] Position withNotesFilled(Position position, CellSet cells);
[[nodiscard]] inline Position withNotesFilled(const Position& position)
{
    return withNotesFilled(position, position.layout().cells());
}

/// Fills the notes of the cells that have none, but from which a step has ruled something out.
[[nodiscard]] Position withExclusionsNoted(const Position& position);

/// How the position looks with Auto notes: the notable digits, less those that were ruled out,
/// stand in for the player's own notes, and count as complete. It is shown, never stored.
[[nodiscard]] Position withAutoNotes(Position position);

/// Rules the digit out where it is a candidate, or allows it again where it is ruled out.
[[nodiscard]] Position withAutoNoteToggled(Position position, CellSet cells, Digit digit);

/// Strikes the set, or brings it back. The cage's complete notes follow.
[[nodiscard]] Position withSetToggled(Position position, StruckSet set);

/// An empty cell's only note or, where it has no notes, its only candidate.
[[nodiscard]] std::optional<Digit> loneCandidate(const Position& position, Cell cell);

[[nodiscard]] Position withSolution(Position position, const Grid& solution);

} // namespace ninefold
