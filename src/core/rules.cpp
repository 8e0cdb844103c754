#include "core/rules.h"

#include <algorithm>

namespace ninefold {
namespace {

std::optional<Clash> firstRepeat(const Grid& grid, CellSet cells, std::optional<House> house)
{
    DigitSet seen;
    for (const Cell cell : cells) {
        const auto digit = grid[cell];
        if (!digit)
            continue;
        if (seen.contains(*digit))
            return Clash{house, *digit, (grid.cellsWith(*digit) & cells).first(), cell};
        seen.insert(*digit);
    }
    return std::nullopt;
}

bool missesSum(const Grid& grid, const Cage& cage)
{
    if (!cage.sum)
        return false;
    const int sum = sumOf(grid, cage.cells);
    const bool isFull =
        std::ranges::none_of(cage.cells, [&](Cell cell) { return grid.isBlank(cell); });
    return isFull ? sum != *cage.sum : sum >= *cage.sum;
}

} // namespace

Conflicts conflictsOf(const Grid& grid, Candidate placement)
{
    const Layout& layout = grid.layout();
    const CellSet others = grid.cellsWith(placement.digit).without(placement.cell);
    const auto repeatsIn = [&](HouseKind kind) {
        return std::ranges::any_of(layout.housesOf(placement.cell), [&](House house) {
            return house.kind() == kind && others.intersects(layout.cellsOf(house));
        });
    };
    Grid placed = grid;
    placed.set(placement.cell, placement.digit);
    const Cage* cage = layout.cageOf(placement.cell);
    return {.row = repeatsIn(HouseKind::Row),
            .column = repeatsIn(HouseKind::Column),
            .box = repeatsIn(HouseKind::Box),
            .diagonal = repeatsIn(HouseKind::Diagonal),
            .window = repeatsIn(HouseKind::Window),
            .cage = cage && (others.intersects(cage->cells) || missesSum(placed, *cage))};
}

DigitSet legalDigits(const Grid& grid, Cell cell)
{
    DigitSet legal = grid.layout().digits();
    for (const Cell peer : grid.layout().peersOf(cell)) {
        if (const auto digit = grid[peer])
            legal.erase(*digit);
    }
    return legal;
}

int sumOf(const Grid& grid, CellSet cells)
{
    int sum = 0;
    for (const Cell cell : cells)
        sum += grid.isBlank(cell) ? 0 : grid.digitAt(cell).value();
    return sum;
}

std::optional<Clash> firstClash(const Grid& grid)
{
    const Layout& layout = grid.layout();
    for (const House house : layout.houses()) {
        if (const auto clash = firstRepeat(grid, layout.cellsOf(house), house))
            return clash;
    }
    for (const Cage& cage : layout.cages()) {
        if (const auto clash = firstRepeat(grid, cage.cells, std::nullopt))
            return clash;
    }
    return std::nullopt;
}

std::optional<Cage> firstMissedSum(const Grid& grid)
{
    for (const Cage& cage : grid.layout().cages()) {
        if (missesSum(grid, cage))
            return cage;
    }
    return std::nullopt;
}

CellSet clashingCells(const Grid& grid)
{
    const Layout& layout = grid.layout();
    CellSet clashing;
    for (const Digit digit : layout.digits()) {
        const CellSet holders = grid.cellsWith(digit);
        for (const Cell cell : holders)
            clashing |= holders & layout.peersOf(cell);
    }
    for (const Cage& cage : layout.cages()) {
        if (missesSum(grid, cage))
            clashing |= cage.cells & grid.filledCells();
    }
    return clashing;
}

bool obeysRules(const Grid& grid)
{
    return !firstClash(grid) && !firstMissedSum(grid);
}

bool isValidSolution(const Grid& grid)
{
    return grid.isFull() && obeysRules(grid);
}

bool extends(const Grid& grid, const Grid& part)
{
    return std::ranges::all_of(part.filledCells(),
                               [&](Cell cell) { return part[cell] == grid[cell]; });
}

} // namespace ninefold
