#pragma once

#include "core/position.h"

namespace ninefold {

/// The position on as much of the `whole` puzzle as its entries have brought to light. What lies
/// under the fog is not on its board, so nothing that is given the result can give it away.
[[nodiscard]] Position throughFog(const Grid& whole, Position position);

/// The same, for a position whose givens may still be whole.
[[nodiscard]] inline Position throughFog(const Position& position)
{
    return throughFog(position.givens, position);
}

} // namespace ninefold
