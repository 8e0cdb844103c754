#pragma once

#include "game/pen_stroke.h"
#include "gui/make/draft_state.h"

// Where on the board a clue's tool points.

namespace ninefold {

[[nodiscard]] bool isPathClue(ClueKind kind);

/// The cells that the next key is about, in order. The tool must be that of a clue.
[[nodiscard]] Cells targetOf(const DraftState& state);
/// From the edge into the board. The tool must be that of an outside clue.
[[nodiscard]] Offset aimOf(const DraftState& state);
/// Whether an outside clue of the kind can point that way.
[[nodiscard]] bool canAim(ClueKind kind, Offset way);
/// An outside clue counts only in the cell that it stands beside.
[[nodiscard]] std::optional<Clue> newestClueOn(const Draft& draft, Cell cell);
/// Selects the cell, edge, corner or ray that is nearest to a click.
void pointAt(DraftState& state, PenTip place);

} // namespace ninefold
