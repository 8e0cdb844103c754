#pragma once

#include "core/grid.h"
#include "vision/sighting.h"

namespace ninefold::vision {

/// In a screenshot even a slight difference is meant. In a photo most come from the light.
enum class Medium : std::uint8_t { Photo, Screenshot };

/// The cells of a picture, and the digits that were read in them.
struct SeenGrid {
    Medium medium = Medium::Photo;
    /// Only the large ones, which are no notes.
    Grid digits;
    CellSightings cells;

    [[nodiscard]] const CellSighting& at(Cell cell) const
    {
        return cells[digits.layout().numberOf(cell)];
    }
};

/// The median of each measure of those cells.
[[nodiscard]] CellSighting typicalOf(const SeenGrid& grid, CellSet cells);

} // namespace ninefold::vision
