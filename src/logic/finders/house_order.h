#pragma once

#include "core/sets.h"

#include <bit>
#include <ranges>

namespace ninefold::finders {

/// The houses with the rows and columns last: people spot a pattern in a box sooner than in a line.
[[nodiscard]] constexpr auto boxesFirst(HouseSet houses)
{
    constexpr int firstBox = House(HouseKind::Box, 0).index();
    return HouseSet::fromWords({std::rotr(houses.words().front(), firstBox)})
           | std::views::transform([](House rotated) {
                 return House::fromIndex((rotated.index() + firstBox) % House::capacity);
             });
}

} // namespace ninefold::finders
