#include "vision/cages.h"

#include "core/digit_sums.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace ninefold::vision {

std::optional<CageReading> CageReading::of(const GridSighting& grid)
{
    const auto showsSum = [](const CellSurroundings& cell) { return cell.sum[0] < 0.5F; };
    if (std::ranges::count_if(grid.surroundings, showsSum) < 2)
        return std::nullopt;
    for (const auto& [drawing, wallsOf] :
         {std::pair(Drawing::Outline, &wallsByOutline), std::pair(Drawing::Tint, &wallsByTint),
          std::pair(Drawing::Weight, &wallsByWeight)}) {
        Walls walls = wallsOf(grid);
        if (std::ranges::count_if(walls, [](const Wall& wall) { return wall.score > 0; }) < 6)
            continue;
        if (CageReading reading(grid, drawing, std::move(walls)); reading.isConvincing())
            return reading;
    }
    return std::nullopt;
}

CageReading::CageReading(const GridSighting& grid, Drawing drawing, Walls walls)
    : m_grid(&grid), m_drawing(drawing), m_walls(std::move(walls)), m_outlined(outlinedCells(grid))
{
    // Only the middle of a large cage has no outline.
    constexpr int mostUnoutlined = 9;
    m_coversGrid = drawing != Drawing::Outline || m_outlined.size() >= gridCells - mostUnoutlined;
    Areas areas;
    for (const bool mayGrow : {true, false}) {
        const auto score = [&](CellSet cells) { return groupOf(cells, mayGrow).score; };
        areas = bestAreas(m_walls, score, areas);
    }
    std::ranges::transform(areas, std::back_inserter(m_groups),
                           [this](CellSet cells) { return groupOf(cells); });
}

std::vector<Cage> CageReading::cages() const
{
    return cagesOf(m_groups);
}

CellSet CageReading::doubtful(CellSet given) const
{
    // The rules check the sums well, but they do not check the borders.
    const bool isConfirmed = m_coversGrid && m_verdict == Verdict::Unique;
    CellSet cells = m_changed;
    for (const Regrouping& other : regroupings()) {
        if (other.gain > (isConfirmed ? -2.F : -3.F))
            cells |= std::ranges::min(other.added, {}, &CellSet::size);
    }
    cells |= cellsBeside(wallsAgainst(areas(), m_walls, m_drawing == Drawing::Tint ? 2 : 1));

    Groups groups = m_groups;
    const auto oddsOf = [this](const Group& group) { return oddsAt(group.label)[group.sum]; };
    std::ranges::sort(groups, {}, oddsOf);
    for (const Group& group : groups) {
        if (group.sum == 0 && m_coversGrid && !given.containsAll(group.cells))
            cells.insert(group.cells.first());
        for (const Cell cell : isConfirmed ? CellSet{group.label} : group.cells) {
            if (oddsAt(cell)[cell == group.label ? group.sum : 0] < (isConfirmed ? 0.5F : 0.9F))
                cells.insert(cell);
        }
    }
    // Something is wrong, and the least clear sums are the first to look at.
    constexpr int suspects = 3;
    for (const Group& group : groups | std::views::take(m_verdict == Verdict::None ? suspects : 0))
        cells.insert(group.label);
    return cells;
}

const SumOdds& CageReading::oddsAt(Cell cell) const
{
    return m_grid->surroundings[Layout::classic()->numberOf(cell)].sum;
}

CageReading::Group CageReading::groupOf(CellSet cells, bool mayGrow) const
{
    const auto scoreOf = [](float odds) { return std::log(std::max(odds, leastOdds)); };
    float unlabelled = 0;
    for (const Cell cell : cells)
        unlabelled += scoreOf(oddsAt(cell)[0]);
    const bool isDrawn = m_drawing != Drawing::Outline || cells.intersects(m_outlined);
    const float lack = !isDrawn ? 0 : m_coversGrid ? 4 : 1;
    Group best{.cells = cells, .label = cells.first(), .score = unlabelled - lack};
    if (cells.size() > gridSide)
        return best;
    const SumRange sums = sumsOfDifferent(cells.size(), gridSide);
    const int most = mayGrow ? largestSum : sums.most;
    for (const Cell cell : cells) {
        const SumOdds& odds = oddsAt(cell);
        const auto* likeliest = std::max_element(&odds[sums.least], &odds[most] + 1);
        const float score = unlabelled - scoreOf(odds[0]) + scoreOf(*likeliest);
        // A note in a later cell looks just like a sum, which nearly always stands in the first.
        const float lead = best.sum > 0 && best.label == cells.first() ? 2 : 0;
        if (*likeliest > leastOdds && score > best.score + lead)
            best = {cells, cell, static_cast<int>(likeliest - odds.data()), score};
    }
    return best;
}

Areas CageReading::areas() const
{
    Areas areas(m_groups.size());
    std::ranges::transform(m_groups, areas.begin(), &Group::cells);
    return areas;
}

std::vector<Regrouping> CageReading::regroupings() const
{
    return regroupingsOf(areas(), m_walls, [this](CellSet cells) { return groupOf(cells).score; });
}

std::vector<Cage> CageReading::cagesOf(const Groups& groups) const
{
    std::vector<Cage> cages;
    for (const Group& group : groups) {
        const bool isOutlined = 2 * (group.cells & m_outlined).size() > group.cells.size();
        if (group.sum > 0)
            cages.push_back({group.cells, group.sum});
        else if (!group.cells.isSingle() && group.cells.size() <= gridSide
                 && (isOutlined || m_drawing != Drawing::Outline))
            cages.push_back({group.cells, std::nullopt});
    }
    std::ranges::sort(cages, {}, [](const Cage& cage) { return cage.cells.first(); });
    return cages;
}

/// Notes look like sums, and a selection's frame like a cage, but they do not fit each other.
bool CageReading::isConvincing() const
{
    CellSet summed;
    int clear = 0;
    for (const Group& group : m_groups) {
        summed |= group.sum > 0 ? group.cells : CellSet();
        const bool isClear =
            group.sum > 0 && oddsAt(group.label)[0] < 0.1F && !group.cells.isSingle();
        clear += isClear && (m_coversGrid || m_outlined.containsAll(group.cells)) ? 1 : 0;
    }
    const auto against = static_cast<int>(wallsAgainst(areas(), m_walls).size());
    if (!m_coversGrid)
        return clear >= 2 && against <= clear && 3 * summed.size() > 2 * m_outlined.size();
    return clear >= 12 && summed.size() > 3 * gridCells / 4 && against < 30;
}

} // namespace ninefold::vision
