#pragma once

#include "core/clue.h"
#include "vision/sighting.h"

#include <vector>

namespace ninefold::vision {

/// The diagonals and windows that a picture tints, or draws a line along. That may be mere
/// decoration, so they are only ever suggested.
[[nodiscard]] std::vector<ClueKind> rulesMarkedIn(const GridSighting& grid);

} // namespace ninefold::vision
