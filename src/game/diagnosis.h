#pragma once

#include "core/grid.h"

#include <stop_token>

namespace ninefold {

/// Why some givens have several solutions, and what would leave one.
struct Diagnosis {
    /// Every cell in which any two solutions differ.
    CellSet differing;
    /// A single clue wherever one is enough.
    Grid clues;
};

/// `solution` is any one of the solutions. Once stopped, the result means nothing.
[[nodiscard]] Diagnosis diagnose(const Grid& givens, const Grid& solution,
                                 const std::stop_token& stop = {});

} // namespace ninefold
