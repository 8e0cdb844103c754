#pragma once

#include "vision/seen_grid.h"

namespace ninefold::vision {

/// The digits that are no notes, be they givens or entries.
struct LargeDigits {
    SeenGrid grid;
    /// Where the digit or its absence may be wrong.
    CellSet unclear;
};

[[nodiscard]] LargeDigits largeDigitsIn(const GridSighting& grid);

} // namespace ninefold::vision
