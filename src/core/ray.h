#pragma once

#include "core/clue.h"

namespace ninefold {

/// From an outside clue into the board. A diagonal of one cell cuts off a corner, and either of its
/// two ways would do, so the board and its links both take this one.
[[nodiscard]] inline Offset stepAlong(const Cells& ray)
{
    if (ray.size() > 1)
        return ray[0].offsetTo(ray[1]);
    return {ray[0].row() == 0 ? 1 : -1, ray[0].column() == 0 ? -1 : 1};
}

} // namespace ninefold
