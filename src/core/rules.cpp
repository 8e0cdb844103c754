#include "core/rules.h"

#include "core/geometry.h"

#include <algorithm>

namespace ninefold {

Conflicts conflictsOf(const Grid& grid, Candidate placement)
{
    const CellSet others = grid.cellsWith(placement.digit).without(placement.cell);
    return {.row = others.intersects(cellsOf(House::rowOf(placement.cell))),
            .column = others.intersects(cellsOf(House::columnOf(placement.cell))),
            .box = others.intersects(cellsOf(House::boxOf(placement.cell)))};
}

DigitSet legalDigits(const Grid& grid, Cell cell)
{
    DigitSet legal = DigitSet::all();
    for (const Cell peer : peersOf(cell)) {
        if (const auto digit = grid[peer])
            legal.erase(*digit);
    }
    return legal;
}

std::optional<Clash> firstClash(const Grid& grid)
{
    for (const House house : every<House>) {
        DigitSet seen;
        for (const Cell cell : cellsOf(house)) {
            const auto digit = grid[cell];
            if (!digit)
                continue;
            if (seen.contains(*digit))
                return Clash{house, *digit, (grid.cellsWith(*digit) & cellsOf(house)).first(),
                             cell};
            seen.insert(*digit);
        }
    }
    return std::nullopt;
}

CellSet clashingCells(const Grid& grid)
{
    CellSet clashing;
    for (const Digit digit : every<Digit>) {
        const CellSet holders = grid.cellsWith(digit);
        for (const Cell cell : holders)
            clashing |= holders & peersOf(cell);
    }
    return clashing;
}

bool isValidSolution(const Grid& grid)
{
    return grid.isFull() && !firstClash(grid);
}

bool extends(const Grid& grid, const Grid& part)
{
    return std::ranges::all_of(
        every<Cell>, [&](Cell cell) { return part.isBlank(cell) || part[cell] == grid[cell]; });
}

} // namespace ninefold
