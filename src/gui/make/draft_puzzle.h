#pragma once

#include "formats/puzzle.h"
#include "gui/make/draft_check.h"
#include "gui/make/draft_state.h"

namespace ninefold {

/// With its title and author alone.
[[nodiscard]] Puzzle titledPuzzleOf(const DraftState& state);

/// With the setter's words too, and the solution if it has just one.
[[nodiscard]] Puzzle publishedPuzzleOf(const DraftState& state, const Findings& findings);

} // namespace ninefold
