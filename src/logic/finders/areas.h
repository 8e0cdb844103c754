#pragma once

#include "core/layout.h"

#include <vector>

// The groups of whole houses that are worth adding up or comparing.

namespace ninefold::finders {

/// Runs of rows and of columns, narrowest first. One that is wider than half the board tells
/// little that the rest of the board does not.
[[nodiscard]] std::vector<HouseSet> bandsOf(const Layout& layout);

/// Each house that is no line, and then the groups of two and three boxes that touch.
[[nodiscard]] std::vector<HouseSet> blocksOf(const Layout& layout);

} // namespace ninefold::finders
