#include "render/region_tint.h"

#include "core/neighbors.h"
#include "core/table.h"

#include <algorithm>

namespace ninefold {
namespace {

/// The cells, and those that share an edge with one of them.
CellSet withNeighbors(CellSet cells)
{
    CellSet grown = cells;
    for (const Cell cell : cells)
        grown |= neighborsOf(cell);
    return grown;
}

} // namespace

std::optional<RegionTint> regionTintOf(std::span<const CellSet> regions, Cell cell)
{
    Table<RegionTint, CellSet> tinted;
    for (const CellSet region : regions) {
        const CellSet reach = withNeighbors(region);
        const auto unused =
            std::ranges::find_if(tinted, [&](CellSet cells) { return !cells.intersects(reach); });
        if (unused == tinted.end())
            continue;
        if (region.contains(cell))
            return RegionTint::fromIndex(static_cast<int>(unused - tinted.begin()));
        *unused |= region;
    }
    return std::nullopt;
}

} // namespace ninefold
