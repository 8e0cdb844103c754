#pragma once

#include "core/grid.h"

namespace ninefold::examples {

/// 0 if the puzzle needs nested forcing chains, and otherwise the lower the nearer it comes. Far
/// too few puzzles do for a search without such a guide.
[[nodiscard]] int obstaclesToNesting(const Grid& puzzle);

} // namespace ninefold::examples
