#include "generator/orbits.h"

namespace ninefold {

std::vector<Orbit> shuffledOrbits(CellSet cells, Symmetry symmetry, Random& random)
{
    std::vector<Orbit> orbits;
    orbits.reserve(Cell::count);
    for (const Cell cell : cells) {
        if (cell <= partnerOf(cell, symmetry))
            orbits.push_back(orbitOf(cell, symmetry));
    }
    random.shuffle(orbits);
    return orbits;
}

Grid without(Grid grid, CellSet cells)
{
    for (const Cell cell : cells)
        grid.clear(cell);
    return grid;
}

} // namespace ninefold
