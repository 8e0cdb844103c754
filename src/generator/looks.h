#pragma once

#include "core/grid.h"
#include "logic/level.h"

// What makes the givens of a puzzle pleasant to look at.

namespace ninefold {

struct ClueRange {
    int fewest = 0;
    int most = 0;
};

/// For classic puzzles, whose givens thin out evenly from level to level.
[[nodiscard]] ClueRange handsomeClues(Level level);

/// Only a killer has a box without givens. A classic puzzle also has no more than its
/// `handsomeClues`, and no band or stack with twice the givens of another.
[[nodiscard]] bool isHandsome(const Grid& givens, Level level);

} // namespace ninefold
