#pragma once

#include "core/layout.h"
#include "logic/patterns.h"

namespace ninefold::finders {

inline constexpr ChainLink strongInCell{LinkKind::Strong, std::nullopt};

[[nodiscard]] constexpr ChainLink strongIn(House house)
{
    return {LinkKind::Strong, house};
}

/// The link between two nodes of one digit, given the cells of both.
[[nodiscard]] inline ChainLink weakBetween(const Layout& layout, CellSet cells)
{
    return {LinkKind::Weak, layout.houseAround(cells)};
}

} // namespace ninefold::finders
