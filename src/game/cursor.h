#pragma once

#include "core/layout.h"

#include <cstdint>

namespace ninefold {

enum class Direction : std::uint8_t { Left, Right, Up, Down };

/// Wraps around within the row or column.
[[nodiscard]] Cell neighborOf(const Layout& layout, Cell cell, Direction direction);

/// The next of `stops` that way, going on to the following row or column at an edge.
[[nodiscard]] Cell nextAmong(const Layout& layout, CellSet stops, Cell from, Direction direction);

} // namespace ninefold
