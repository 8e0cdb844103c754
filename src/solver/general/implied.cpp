#include "solver/general/implied.h"

#include <algorithm>
#include <utility>

namespace ninefold::general {
namespace {

/// Longer leftovers cost more to keep up than they prune.
constexpr int mostLeftovers = 8;

/// Only boxes that share a cage leave less over together than apart.
BoxNeighbors boxesSharingCages(const Layout& layout)
{
    BoxNeighbors neighbors;
    for (const Cage& cage : layout.cages()) {
        const HouseSet boxes = layout.housesTouching(cage.cells) & allBoxes;
        for (const House box : boxes)
            neighbors[box] |= boxes;
    }
    return neighbors;
}

/// Without repeats, shortest first.
template <typename Item, typename Measure>
std::vector<Item> ranked(std::vector<Item> items, Measure lengthOf)
{
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
    std::ranges::stable_sort(items, {}, lengthOf);
    return items;
}

} // namespace

std::vector<HouseSet> areasToAddUp(const Layout& layout, const BoxNeighbors& neighbors)
{
    std::vector<HouseSet> areas = areasOf(layout, neighbors, layout.side());
    for (const House house : layout.hiddenHouses())
        areas.push_back({house});
    return areas;
}

ImpliedSum sumLeftOf(const Layout& layout, CellSet area)
{
    ImpliedSum sum{.inside = area, .total = area.size() / layout.side() * layout.houseSum()};
    for (const Cage& cage : layout.cages()) {
        if (!cage.sum || !cage.cells.intersects(area))
            continue;
        const CellSet outside = cage.cells - area;
        if (outside.empty() || 2 * outside.size() < cage.cells.size()) {
            sum.inside -= cage.cells;
            sum.outside |= outside;
            sum.total -= *cage.sum;
        }
    }
    // An area and the rest of the board often give the same sum, with its sides swapped.
    return sum.inside < sum.outside ? ImpliedSum{sum.outside, sum.inside, -sum.total} : sum;
}

std::vector<ImpliedSum> impliedSums(const Layout& layout)
{
    if (layout.cages().empty())
        return {};
    const auto lengthOf = [](const ImpliedSum& sum) { return (sum.inside | sum.outside).size(); };
    std::vector<ImpliedSum> sums;
    for (const HouseSet houses : areasToAddUp(layout, boxesSharingCages(layout))) {
        const CellSet area = layout.cellsOfAll(houses);
        // No cells and a total other than 0 is how sums that cannot add up show at once.
        const ImpliedSum sum = sumLeftOf(layout, area);
        if (lengthOf(sum) <= longestImpliedSum && sum.inside != area && sum != ImpliedSum())
            sums.push_back(sum);
    }
    return ranked(std::move(sums), lengthOf);
}

std::vector<Twins> impliedTwins(const Layout& layout)
{
    std::vector<Twins> twins;
    // Beside cages or clues, these prune too little for their cost.
    if (layout.cages().empty() && !hasClues(layout)) {
        const HouseSet houses = layout.houses() | layout.hiddenHouses();
        for (const House house : houses) {
            for (const House other : houses) {
                const CellSet first = layout.cellsOf(house);
                const CellSet second = layout.cellsOf(other);
                if (house < other && !(first & second).empty() && !(first & second).isSingle())
                    twins.push_back({first - second, second - first});
            }
        }
    }
    if (!layout.boxShape()) {
        for (const HouseSet band : bandsOf(layout, layout.side())) {
            const CellSet lines = layout.cellsOfAll(band);
            const CellSet regions = layout.cellsOfAll(regionsAlong(layout, band));
            const auto [first, second] = std::minmax({lines - regions, regions - lines});
            if (!first.empty() && first.size() <= mostLeftovers)
                twins.push_back({first, second});
        }
    }
    return ranked(std::move(twins), [](const Twins& pair) { return pair.first.size(); });
}

} // namespace ninefold::general
