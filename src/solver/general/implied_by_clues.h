#pragma once

#include "solver/general/equation.h"

#include <optional>
#include <span>
#include <vector>

// What follows from the constraints of a layout. It takes too long to find for a search that is
// soon over.

namespace ninefold::general {

/// The rule of 45 for sums of every kind: whole houses, plus or minus the equations that cancel
/// most of their cells. Shortest first.
[[nodiscard]] std::vector<Constraint> sumsLeftOfHouses(const Layout& layout,
                                                       std::span<const Equation> equations,
                                                       const CandidateTable& candidates);

/// For a group whose cells all differ, the sets of digits that it does not refuse, if they are few.
[[nodiscard]] std::optional<std::vector<DigitSet>>
digitSetsOf(const Layout& layout, const Constraint& constraint, const CandidateTable& candidates);

/// Cells that must be equal share their peers, and so do the cells that equal those.
[[nodiscard]] Table<Cell, CellSet> peersOfEqualCells(const Layout& layout,
                                                     std::span<const Constraint> stated);

} // namespace ninefold::general
