#pragma once

#include "core/grid.h"

namespace ninefold {

/// What the clues plainly leave each of the cells: each clue is taken by itself, with the digits
/// that stand on it, and the cell's own content is ignored. A broken clue leaves nothing. Numbers
/// that speak of a whole row or column are the player's to work out, and so take nothing away.
[[nodiscard]] Table<Cell, DigitSet> digitsLeftByClues(const Grid& grid, CellSet cells);

/// The cells that a clue makes hold the same digit as this one.
[[nodiscard]] CellSet equalCellsOf(const Layout& layout, Cell cell);

} // namespace ninefold
