#include "vision/walls.h"

#include "core/layout.h"
#include "core/neighbors.h"
#include "vision/statistics.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>
#include <span>
#include <utility>

namespace ninefold::vision {
namespace {

/// No single wall is beyond doubt: a selection's frame or a crease may lie on it.
constexpr float surest = 4;

const WallSighting& sightingOf(const GridSighting& grid, const Wall& wall)
{
    const CellSurroundings& cell = grid.surroundings[Layout::classic()->numberOf(wall.first)];
    return wall.first.row() == wall.second.row() ? cell.right : cell.below;
}

Walls wallsBy(const std::function<float(const Wall&)>& measure)
{
    Walls walls;
    for (const Offset step : {Offset{0, 1}, Offset{1, 0}}) {
        for (const Cell cell : Layout::classic()->cells()) {
            if (const std::optional<Cell> next = cell.moved(step, gridSide))
                walls.push_back({cell, *next, measure({cell, *next})});
        }
    }
    return walls;
}

/// Turns measures into scores, by the middle between the low ones and the high ones. False where
/// the high ones are not clearly higher.
bool scoreByContrast(std::span<Wall> walls)
{
    std::vector<float> measures(walls.size());
    std::ranges::transform(walls, measures.begin(), &Wall::score);
    const float low = quantile(measures, 0.2F);
    const float high = quantile(measures, 0.85F);
    if (high < 1.3F * low + 0.002F)
        return false;
    for (Wall& wall : walls)
        wall.score = surest * std::clamp(2 * (wall.score - low) / (high - low) - 0.9F, -1.F, 1.F);
    return true;
}

CellSet areaOf(const Areas& areas, Cell cell)
{
    return *std::ranges::find_if(areas, [cell](CellSet area) { return area.contains(cell); });
}

} // namespace

Walls wallsByOutline(const GridSighting& grid)
{
    return wallsBy([&grid](const Wall& wall) {
        const WallSighting& seen = sightingOf(grid, wall);
        return scoreOfOdds(std::max(seen.outlineBefore, seen.outlineAfter));
    });
}

Walls wallsByWeight(const GridSighting& grid)
{
    Walls walls = wallsBy([&grid](const Wall& wall) { return sightingOf(grid, wall).weight; });
    // Each direction has its own scale, since a camera may be shaken along one of them.
    const std::size_t half = walls.size() / 2;
    const bool standOut = scoreByContrast(std::span(walls).first(half))
                          && scoreByContrast(std::span(walls).last(half));
    return standOut ? walls : Walls();
}

Walls stepsOfPaper(const GridSighting& grid)
{
    const auto paperOf = [&grid](Cell cell) {
        return grid.cells[Layout::classic()->numberOf(cell)].paper;
    };
    return wallsBy(
        [&](const Wall& wall) { return distance(paperOf(wall.first), paperOf(wall.second)); });
}

Walls wallsByTint(const GridSighting& grid)
{
    Walls walls = stepsOfPaper(grid);
    std::vector<float> steps(walls.size());
    std::ranges::transform(walls, steps.begin(), &Wall::score);
    // Two tints may be close or far apart, so a border is any step beyond the noise.
    const float least = 4 + 4 * quantile(steps, 0.15F);
    if (quantile(steps, 0.7F) < least)
        return {};
    for (Wall& wall : walls)
        wall.score = std::clamp(3 * std::log((wall.score + 0.1F) / least), -surest, surest / 2);
    return walls;
}

CellSet outlinedCells(const GridSighting& grid)
{
    CellSet cells;
    for (const Wall& wall : wallsByOutline(grid)) {
        const WallSighting& seen = sightingOf(grid, wall);
        if (seen.outlineBefore > 0.5F)
            cells.insert(wall.first);
        if (seen.outlineAfter > 0.5F)
            cells.insert(wall.second);
    }
    return cells;
}

void Regrouping::applyTo(Areas& areas) const
{
    for (const CellSet area : removed)
        std::erase(areas, area);
    areas.insert(areas.end(), added.begin(), added.end());
}

std::vector<Regrouping> regroupingsOf(const Areas& areas, const Walls& walls,
                                      const AreaScore& score)
{
    std::map<CellSet, float> known;
    const auto totalOf = [&](const Areas& some) {
        float total = 0;
        for (const CellSet area : some) {
            const auto [entry, isNew] = known.try_emplace(area);
            if (isNew) {
                entry->second = score(area);
                for (const Wall& wall : walls)
                    entry->second -=
                        area.contains(wall.first) && area.contains(wall.second) ? wall.score : 0;
            }
            total += entry->second;
        }
        return total;
    };
    std::vector<Regrouping> found;
    std::set<Areas> results;
    const auto add = [&](const Areas& removed, const Areas& added) {
        if (results.insert(added).second)
            found.push_back({removed, added, totalOf(added) - totalOf(removed)});
    };
    Table<Cell, Areas> leftBehind;
    for (const CellSet area : areas) {
        for (const Cell cell : area.isSingle() ? CellSet() : area) {
            Areas parts = leftBehind[cell] = connectedPartsOf(area.without(cell));
            parts.push_back({cell});
            add({area}, parts);
        }
    }
    for (const Wall& wall : walls) {
        for (const auto& [cell, next] :
             {std::pair(wall.first, wall.second), {wall.second, wall.first}}) {
            const CellSet from = areaOf(areas, cell);
            const CellSet to = areaOf(areas, next);
            if (from == to)
                break;
            add({from, to}, {from | to});
            Areas parts = leftBehind[cell];
            parts.push_back(to.with(cell));
            add({from, to}, parts);
        }
    }
    return found;
}

Areas bestAreas(const Walls& walls, const AreaScore& score, Areas areas)
{
    for (const Cell cell : areas.empty() ? Layout::classic()->cells() : CellSet())
        areas.push_back({cell});
    for (;;) {
        const Regrouping best =
            std::ranges::max(regroupingsOf(areas, walls, score), {}, &Regrouping::gain);
        if (best.gain < 0.01F)
            return areas;
        best.applyTo(areas);
    }
}

Walls wallsAgainst(const Areas& areas, const Walls& walls, float least)
{
    Walls against;
    std::ranges::copy_if(walls, std::back_inserter(against), [&](const Wall& wall) {
        return (areaOf(areas, wall.first).contains(wall.second) ? wall.score : -wall.score) > least;
    });
    return against;
}

CellSet cellsBeside(const Walls& walls)
{
    CellSet cells;
    for (const Wall& wall : walls)
        cells |= {wall.first, wall.second};
    return cells;
}

} // namespace ninefold::vision
