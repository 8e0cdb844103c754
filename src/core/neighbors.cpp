#include "core/neighbors.h"

namespace ninefold {
namespace {

constexpr Table<Cell, CellSet> neighbors = [] {
    Table<Cell, CellSet> table;
    for (int index = 0; index < Cell::capacity; ++index) {
        const Cell cell = Cell::fromIndex(index);
        for (const Offset step : sideSteps) {
            if (const std::optional<Cell> neighbor = cell.moved(step, largestSide))
                table[cell].insert(*neighbor);
        }
    }
    return table;
}();

} // namespace

CellSet neighborsOf(Cell cell)
{
    return neighbors[cell];
}

bool isEdge(std::span<const Cell> cells)
{
    return cells.size() == 2 && neighborsOf(cells.front()).contains(cells.back());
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
