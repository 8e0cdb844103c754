#pragma once

#include "core/grid.h"
#include "core/random.h"
#include "generator/symmetry.h"

#include <vector>

namespace ninefold {

/// One or two cells that a symmetry makes given, or blank, together.
using Orbit = CellSet;

[[nodiscard]] constexpr Orbit orbitOf(Cell cell, Symmetry symmetry, int side)
{
    return {cell, partnerOf(cell, symmetry, side)};
}

/// The orbits that make up a symmetric set of cells, in random order.
[[nodiscard]] std::vector<Orbit> shuffledOrbits(CellSet cells, Symmetry symmetry, int side,
                                                Random& random);

[[nodiscard]] Grid without(Grid grid, CellSet cells);

} // namespace ninefold
