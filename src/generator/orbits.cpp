#include "generator/orbits.h"

namespace ninefold {

std::vector<Orbit> shuffledOrbits(CellSet cells, Symmetry symmetry, int side, Random& random)
{
    std::vector<Orbit> orbits;
    orbits.reserve(static_cast<std::size_t>(cells.size()));
    for (const Cell cell : cells) {
        if (cell <= partnerOf(cell, symmetry, side))
            orbits.push_back(orbitOf(cell, symmetry, side));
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
