#pragma once

#include "core/grid.h"
#include "core/random.h"

#include <optional>
#include <vector>

// Regions and cages, drawn around a solution so that the board is sure to have one.

namespace ninefold {

/// The solution's regions, bent out of shape. Each stays connected and keeps every digit. Nothing
/// if too many of them are still boxes.
[[nodiscard]] std::optional<std::vector<CellSet>> randomRegions(const Grid& solution,
                                                                Random& random);

/// Connected cages of two to six cells that cover the board, with `meanTenths` tenths of a cell
/// in the average one, or a little more. Nothing if a cell was left over.
[[nodiscard]] std::optional<std::vector<Cage>> randomCages(const Grid& solution, int meanTenths,
                                                           Random& random);

} // namespace ninefold
