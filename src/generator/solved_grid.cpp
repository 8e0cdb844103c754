#include "generator/solved_grid.h"

#include "core/shuffle.h"
#include "solver/solver.h"

#include <algorithm>
#include <cstddef>

namespace ninefold {
namespace {

void fillDiagonalBox(Grid& grid, int band, const BoxDigits& digits)
{
    std::size_t next = 0;
    for (const Cell cell : grid.layout().cellsOf({HouseKind::Box, band * (classic::boxSide + 1)}))
        grid.set(cell, digits[next++]);
}

} // namespace

BoxDigits randomBox(Random& random)
{
    BoxDigits digits;
    std::ranges::copy(classic::digits, digits.begin());
    random.shuffle(digits);
    return digits;
}

Grid solvedGridWith(const BoxDigits& topLeft, const BoxDigits& center, Random& random)
{
    Grid grid;
    fillDiagonalBox(grid, 0, topLeft);
    fillDiagonalBox(grid, 1, center);
    std::optional<Grid> solution;
    while (!solution) {
        fillDiagonalBox(grid, 2, randomBox(random));
        solution = findSolution(grid);
    }
    return *solution;
}

Grid randomSolvedGrid(Random& random)
{
    const BoxDigits topLeft = randomBox(random);
    const BoxDigits center = randomBox(random);
    const Grid grid = solvedGridWith(topLeft, center, random);
    // The solver tries cells and digits in a fixed order, which would otherwise show.
    return Shuffle(random)(grid);
}

} // namespace ninefold
