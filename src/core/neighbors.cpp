#include "core/neighbors.h"

namespace ninefold {
namespace {

constexpr Table<Cell, CellSet> neighbors = [] {
    Table<Cell, CellSet> table;
    const auto join = [&table](Cell first, Cell second) {
        table[first].insert(second);
        table[second].insert(first);
    };
    for (int line = 0; line < largestSide; ++line) {
        for (int place = 1; place < largestSide; ++place) {
            join(Cell::at(line, place - 1), Cell::at(line, place));
            join(Cell::at(place - 1, line), Cell::at(place, line));
        }
    }
    return table;
}();

} // namespace

CellSet neighborsOf(Cell cell)
{
    return neighbors[cell];
}

std::vector<CellSet> connectedPartsOf(CellSet cells)
{
    std::vector<CellSet> parts;
    while (!cells.empty()) {
        CellSet unreached = cells.withoutFirst();
        for (CellSet pending{cells.first()}; !pending.empty();) {
            const CellSet reached = neighborsOf(pending.first()) & unreached;
            unreached -= reached;
            pending = pending.withoutFirst() | reached;
        }
        parts.push_back(cells - unreached);
        cells = unreached;
    }
    return parts;
}

} // namespace ninefold
