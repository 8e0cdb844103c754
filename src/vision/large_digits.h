#pragma once

#include "vision/lettering.h"

namespace ninefold::vision {

/// The digits that are no notes, with no regard to their roles.
struct LargeDigits {
    SeenGrid grid;
    /// Where the digit or its absence may be wrong.
    CellSet unclear;
};

[[nodiscard]] LargeDigits largeDigitsIn(const GridSighting& grid);

} // namespace ninefold::vision
