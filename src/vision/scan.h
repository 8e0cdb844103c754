#pragma once

#include "core/position.h"
#include "vision/sighting.h"

namespace ninefold::vision {

/// What was read in a picture of a classic puzzle. The rules change no digit of it.
struct Scan {
    /// Givens and entries. Notes and handwriting are left out.
    Position position;
    /// Where the digit, its absence, or whether it is a given may be wrong.
    CellSet doubtful;
    /// Those of the doubtful cells that were left blank because a hand wrote in them.
    CellSet handwritten;

    /// No cell is in doubt, and the digits fit one solution.
    [[nodiscard]] bool isCertain() const;
};

[[nodiscard]] Scan scanOf(const GridSighting& grid);

} // namespace ninefold::vision
