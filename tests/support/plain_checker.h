#pragma once

#include "core/grid.h"
#include "support/plain_rules.h"

// A plain search by the plain rules. It shares no code with the solver, the logic or the clues.

namespace ninefold::test::plain {

/// The number of solutions, or `limit` if there are more.
[[nodiscard]] int countSolutions(const Grid& puzzle, int limit);

/// Whether the grid is full, and by the rules.
[[nodiscard]] bool isSolution(const Grid& grid);

/// Whether the cells of the demands can be filled from the masks, so that the demands hold and no
/// two that must differ are equal. If so, the masks become such a filling.
[[nodiscard]] bool fill(const Rules& rules, const std::vector<Demand>& demands, Masks& masks);

} // namespace ninefold::test::plain
