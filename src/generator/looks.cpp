#include "generator/looks.h"

#include <algorithm>
#include <array>

namespace ninefold {

CellSet imageOf(CellSet cells, Symmetry symmetry, int side)
{
    CellSet image;
    for (const Cell cell : cells)
        image.insert(partnerOf(cell, symmetry, side));
    return image;
}

Cells imageOf(Cells cells, Symmetry symmetry, int side)
{
    for (Cell& cell : cells)
        cell = partnerOf(cell, symmetry, side);
    return cells;
}

CellSet withImage(CellSet cells, Symmetry symmetry, int side)
{
    return cells | imageOf(cells, symmetry, side);
}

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

GivenRange handsomeGivens(Level level)
{
    switch (level) {
    case Level::Easy:
        return {36, 40};
    case Level::Medium:
        return {29, 33};
    case Level::Hard:
        return {25, 30};
    default:
        return {17, 30};
    }
}

bool isHandsome(const Grid& givens, std::optional<Level> level)
{
    const Layout& layout = givens.layout();
    const CellSet cells = givens.filledCells();
    const auto isEmpty = [cells](CellSet box) { return !box.intersects(cells); };
    if (layout.treatsDigitsAlike() && std::ranges::any_of(layout.plan().regions, isEmpty))
        return false;
    if (!layout.isClassic())
        return true;

    std::array<int, std::size_t{2} * classic::boxSide> bandsAndStacks{};
    for (const Cell cell : cells) {
        ++bandsAndStacks[cell.row() / classic::boxSide];
        ++bandsAndStacks[classic::boxSide + cell.column() / classic::boxSide];
    }
    const auto [sparsest, densest] = std::ranges::minmax(bandsAndStacks);
    return (!level || cells.size() <= handsomeGivens(*level).most) && densest < 2 * sparsest;
}

} // namespace ninefold
