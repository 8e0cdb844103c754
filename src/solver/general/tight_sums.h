#pragma once

#include "solver/general/equation.h"

#include <span>
#include <vector>

namespace ninefold::general {

/// Long sums that lie close to the least or the most that their cells can come to. They are found
/// by adding the equations that are high, subtracting those that are low, and cancelling houses.
/// Players know them as sets of cells that must make up a difference between them.
[[nodiscard]] std::vector<Constraint> tightSums(const Layout& layout,
                                                std::span<const Equation> equations,
                                                const CandidateTable& candidates);

} // namespace ninefold::general
