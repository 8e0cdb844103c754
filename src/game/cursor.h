#pragma once

#include "core/sets.h"

#include <cstdint>

namespace ninefold {

enum class Direction : std::uint8_t { Left, Right, Up, Down };

/// Wraps around within the row or column.
[[nodiscard]] Cell neighborOf(Cell cell, Direction direction);

/// The next of `stops` that way, going on to the following row or column at an edge.
[[nodiscard]] Cell nextAmong(CellSet stops, Cell from, Direction direction);

} // namespace ninefold
