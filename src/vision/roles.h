#pragma once

#include "vision/seen_grid.h"

namespace ninefold::vision {

/// So many givens at least look alike. A puzzle has more, but some may be highlighted.
inline constexpr int fewestGivensAlike = 13;

/// Which digits are givens. All others are entries.
struct Roles {
    CellSet givens;
    /// The digits whose role is a guess.
    CellSet unsure;
};

[[nodiscard]] Roles rolesIn(const SeenGrid& grid);

} // namespace ninefold::vision
