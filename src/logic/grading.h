#pragma once

#include "core/grid.h"
#include "logic/level.h"

#include <optional>

namespace ninefold {

class CandidateBoard;

/// The level of the hardest step on the puzzle's `solvePath`, found much faster than the path.
/// The puzzle must have exactly one solution.
[[nodiscard]] Level levelOf(const Grid& puzzle);

/// The same, but nothing for a puzzle above `cap`, whose harder techniques are never tried.
[[nodiscard]] std::optional<Level> levelOf(const Grid& puzzle, Level cap);

/// Takes the board as far as `solvePath` would with the techniques up to `cap`, or Master if that
/// is lower, without recording steps. Returns the highest level used. From Expert on, the givens
/// must have exactly one solution.
Level advance(CandidateBoard& board, Level cap);

} // namespace ninefold
