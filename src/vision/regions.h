#pragma once

#include "vision/walls.h"

#include <optional>

namespace ninefold::vision {

/// The regions of a jigsaw.
struct RegionReading {
    /// The largest first, and nine at most.
    Areas regions;
    CellSet doubtful;

    /// There are nine of nine cells.
    [[nodiscard]] bool isWhole() const;
};

/// Nothing where the walls show the usual boxes, or no regions at all.
[[nodiscard]] std::optional<RegionReading> regionsWithin(const Walls& walls);

/// Nothing unless nine tints have nine cells each, and make no boxes. A region may be in parts.
[[nodiscard]] std::optional<RegionReading> regionsOfOneTint(const GridSighting& grid);

} // namespace ninefold::vision
