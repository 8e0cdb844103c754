#pragma once

#include "text/teaching/addends.h"

namespace ninefold {

/// The clauses that say what keeps the cells from taking each of the ways, in any order. None may
/// be possible, and the digits of each must be sorted.
[[nodiscard]] QString obstaclesTo(const std::vector<Addends>& ways, CellSet cells,
                                  const CellChoices& choices, const Layout& layout);

} // namespace ninefold
