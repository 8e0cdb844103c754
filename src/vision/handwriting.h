#pragma once

#include "vision/seen_grid.h"

namespace ninefold::vision {

struct Handwriting {
    CellSet cells;
    /// Taken for print or for handwriting, but only just.
    CellSet unsure;
};

/// The digits that a hand wrote. Print is all alike and stands in line, and they are not.
[[nodiscard]] Handwriting handwritingIn(const SeenGrid& grid);

} // namespace ninefold::vision
