#include "logic/finders/areas.h"

namespace ninefold::finders {

namespace {

Table<House, HouseSet> touchingBoxes(const Layout& layout)
{
    Table<House, HouseSet> touching;
    const auto join = [&](Cell one, Cell other) {
        touching[layout.boxOf(one)].insert(layout.boxOf(other));
        touching[layout.boxOf(other)].insert(layout.boxOf(one));
    };
    for (int line = 0; line < layout.side(); ++line) {
        for (int along = 1; along < layout.side(); ++along) {
            join(Cell::at(line, along - 1), Cell::at(line, along));
            join(Cell::at(along - 1, line), Cell::at(along, line));
        }
    }
    return touching;
}

} // namespace

std::vector<HouseSet> bandsOf(const Layout& layout)
{
    std::vector<HouseSet> bands;
    for (int width = 1; 2 * width <= layout.side(); ++width) {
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

std::vector<HouseSet> blocksOf(const Layout& layout)
{
    std::vector<HouseSet> blocks;
    for (const House house : layout.houses() - allLines)
        blocks.push_back({house});

    const Table<House, HouseSet> touching = touchingBoxes(layout);
    for (const House middle : layout.houses() & allBoxes) {
        for (HouseSet rest = touching[middle].without(middle); !rest.empty();
             rest = rest.withoutFirst()) {
            if (middle < rest.first())
                blocks.push_back({middle, rest.first()});
            for (const House last : rest.withoutFirst())
                blocks.push_back({rest.first(), middle, last});
        }
    }
    return blocks;
}

} // namespace ninefold::finders
