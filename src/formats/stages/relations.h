#pragma once

#include "formats/stages/find.h"

/// Decides which finds are puzzles, and which are only parts of one.
namespace ninefold::formats {

/// Each `join` makes its second argument part of the first, or else changes nothing and says so.
[[nodiscard]] bool joinRegions(Find& puzzle, const Find& map);

/// `state` must have all the givens. Unless it is full, its other digits become entries.
[[nodiscard]] bool joinState(Find& puzzle, const Find& state);

/// Simple Sudoku copies one puzzle as its givens, perhaps its state, and then its candidates.
[[nodiscard]] bool joinCandidates(Finds& grids, const Find& candidates);

/// Of the grids in the fields of one document, in any order, leaves the puzzles. A grid that is no
/// part of a puzzle, and is less like one than the grid in another field, becomes unused data.
void relate(Finds& finds);

} // namespace ninefold::formats
