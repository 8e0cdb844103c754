#pragma once

#include "core/grid.h"
#include "core/random.h"

namespace ninefold {

/// The same logic in another guise. A classic puzzle is shuffled. Any other is turned and
/// mirrored, and its digits may count from the other end, as far as all its clues allow.
[[nodiscard]] Grid disguised(const Grid& puzzle, Random& random);

} // namespace ninefold
