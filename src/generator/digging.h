#pragma once

#include "core/grid.h"
#include "core/random.h"
#include "generator/symmetry.h"

namespace ninefold {

/// Blanks the givens in random order, each only if `solution` remains the only one. Stops at
/// `floor` givens, or when every given that is left is needed.
[[nodiscard]] Grid dig(const Grid& puzzle, const Grid& solution, Symmetry symmetry, int floor,
                       Random& random);

/// A new puzzle with as few givens as digging leaves.
[[nodiscard]] Grid randomMinimalPuzzle(Symmetry symmetry, Random& random);

} // namespace ninefold
