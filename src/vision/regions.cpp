#include "vision/regions.h"

#include "core/layout.h"

#include <algorithm>
#include <functional>

namespace ninefold::vision {

bool RegionReading::isWhole() const
{
    return std::ranges::count(regions, gridSide, &CellSet::size) == gridSide;
}

std::optional<RegionReading> regionsWithin(const Walls& walls)
{
    // A jigsaw differs from the boxes in more walls than a flaw or a highlight would.
    constexpr std::size_t fewestOff = 6;
    const std::size_t againstBoxes = wallsAgainst(Layout::classic()->plan().regions, walls).size();
    if (againstBoxes < fewestOff)
        return std::nullopt;

    // The size counts for little at first, or it would close a region before its walls do.
    Areas areas;
    for (const float weight : {0.F, 1.F, 2.F}) {
        const auto score = [weight](CellSet cells) {
            return -weight * static_cast<float>(std::abs(cells.size() - gridSide));
        };
        areas = bestAreas(walls, score, areas);
    }
    std::ranges::stable_sort(areas, std::greater(), &CellSet::size);
    const Walls against = wallsAgainst(areas, walls);
    RegionReading reading{
        {areas.begin(), areas.begin() + std::min<int>(gridSide, static_cast<int>(areas.size()))},
        cellsBeside(against)};
    const bool isConvincing = reading.isWhole()
                                  ? againstBoxes >= fewestOff + 2 * against.size()
                                  : std::ranges::count(areas, gridSide, &CellSet::size) >= 5
                                        && againstBoxes > 20 + 3 * against.size();
    if (!isConvincing)
        return std::nullopt;
    for (const CellSet area : areas)
        reading.doubtful |= area.size() == gridSide ? CellSet() : CellSet{area.first()};
    return reading;
}

std::optional<RegionReading> regionsOfOneTint(const GridSighting& grid)
{
    const Layout& classic = *Layout::classic();
    const auto paperOf = [&](Cell cell) { return grid.cells[classic.numberOf(cell)].paper; };
    RegionReading reading;
    for (CellSet rest = classic.cells(); !rest.empty(); rest -= reading.regions.back()) {
        CellSet& region = reading.regions.emplace_back();
        for (const Cell cell : rest)
            region.assign(cell, distance(paperOf(cell), paperOf(rest.first())) < 5);
    }
    // Light that fades across a page would make rows or columns.
    const bool areHouses = std::ranges::none_of(reading.regions, [&classic](CellSet region) {
        return classic.housesAround(region).empty();
    });
    return reading.isWhole() && !areHouses ? std::optional(reading) : std::nullopt;
}

} // namespace ninefold::vision
