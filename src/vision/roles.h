#pragma once

#include "vision/lettering.h"

namespace ninefold::vision {

/// The digits that are no givens are entries.
struct Roles {
    CellSet givens;
    /// The digits whose role is a guess.
    CellSet unsure;
};

[[nodiscard]] Roles rolesIn(const SeenGrid& grid);

} // namespace ninefold::vision
