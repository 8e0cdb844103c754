#pragma once

#include "core/sets.h"

#include <array>
#include <span>
#include <vector>

namespace ninefold {

/// The steps to the four cells that share a side with one, in reading order.
inline constexpr std::array<Offset, 4> sideSteps{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

/// The cells that share a side with it, on the largest board.
[[nodiscard]] CellSet neighborsOf(Cell cell);

/// Whether they are just two cells, and share a side.
[[nodiscard]] bool isEdge(std::span<const Cell> cells);

/// The pieces that hang together by their sides, in the order of their first cells.
[[nodiscard]] std::vector<CellSet> connectedPartsOf(CellSet cells);

} // namespace ninefold
