#pragma once

#include "core/layout.h"

#include <bit>
#include <ranges>
#include <vector>

// The houses, and groups of whole houses, that the solver and the techniques look through.

namespace ninefold {

/// The houses with the rows and columns last: people spot a pattern in a box sooner than in a line.
[[nodiscard]] constexpr auto boxesFirst(HouseSet houses)
{
    constexpr int firstBox = House(HouseKind::Box, 0).index();
    return HouseSet::fromWords({std::rotr(houses.words().front(), firstBox)})
           | std::views::transform([](House rotated) {
                 return House::fromIndex((rotated.index() + firstBox) % House::capacity);
             });
}

/// Runs of up to `widest` rows, and of columns, narrowest first.
[[nodiscard]] std::vector<HouseSet> bandsOf(const Layout& layout, int widest);

/// As many regions as there are lines: those that cover the most of them.
[[nodiscard]] HouseSet regionsAlong(const Layout& layout, HouseSet lines);

/// For each box, the boxes that are worth adding up with it.
using BoxNeighbors = Table<House, HouseSet>;

/// For each box, those that share a side with it.
[[nodiscard]] BoxNeighbors touchingBoxes(const Layout& layout);

/// What the rule of 45 adds up: each house that is no line, groups of two and three neighboring
/// boxes, and then the bands.
[[nodiscard]] std::vector<HouseSet> areasOf(const Layout& layout, const BoxNeighbors& neighbors,
                                            int widestBand);

} // namespace ninefold
