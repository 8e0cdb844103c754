#pragma once

#include "core/sets.h"

#include <vector>

namespace ninefold {

/// The cells that share a side with it, on the largest board.
[[nodiscard]] CellSet neighborsOf(Cell cell);

/// The pieces that hang together by their sides, in the order of their first cells.
[[nodiscard]] std::vector<CellSet> connectedPartsOf(CellSet cells);

} // namespace ninefold
