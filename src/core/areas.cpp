#include "core/areas.h"

#include "core/neighbors.h"

#include <algorithm>

namespace ninefold {

std::vector<HouseSet> bandsOf(const Layout& layout, int widest)
{
    std::vector<HouseSet> bands;
    for (int width = 1; width <= widest; ++width) {
        for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
            for (int first = 0; first + width <= layout.side(); ++first) {
                HouseSet& band = bands.emplace_back();
                for (int line = first; line < first + width; ++line)
                    band.insert({kind, line});
            }
        }
    }
    return bands;
}

HouseSet regionsAlong(const Layout& layout, HouseSet lines)
{
    Table<House, int> overlap;
    for (const Cell cell : layout.cellsOfAll(lines))
        ++overlap[layout.boxOf(cell)];
    const HouseSet regions = layout.houses() & allBoxes;
    HouseSet chosen;
    for (int count = lines.size(); count > 0; --count)
        chosen.insert(
            std::ranges::max(regions - chosen, {}, [&](House each) { return overlap[each]; }));
    return chosen;
}

BoxNeighbors touchingBoxes(const Layout& layout)
{
    BoxNeighbors touching;
    for (const Cell cell : layout.cells()) {
        for (const Cell neighbor : neighborsOf(cell) & layout.cells())
            touching[layout.boxOf(cell)].insert(layout.boxOf(neighbor));
    }
    return touching;
}

std::vector<HouseSet> areasOf(const Layout& layout, const BoxNeighbors& neighbors, int widestBand)
{
    std::vector<HouseSet> areas;
    for (const House house : layout.houses() - allLines)
        areas.push_back({house});
    for (const House middle : layout.houses() & allBoxes) {
        for (HouseSet rest = neighbors[middle].without(middle); !rest.empty();
             rest = rest.withoutFirst()) {
            if (middle < rest.first())
                areas.push_back({middle, rest.first()});
            for (const House last : rest.withoutFirst())
                areas.push_back({rest.first(), middle, last});
        }
    }
    std::ranges::copy(bandsOf(layout, widestBand), std::back_inserter(areas));
    return areas;
}

} // namespace ninefold
