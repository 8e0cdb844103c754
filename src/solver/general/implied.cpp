#include "solver/general/implied.h"

#include <algorithm>
#include <utility>

namespace ninefold::general {
namespace {

/// Longer leftovers cost more to keep up than they prune.
constexpr int mostLeftovers = 8;

/// Every run of neighboring rows, and of columns.
std::vector<CellSet> runsOfLines(const Layout& layout)
{
    std::vector<CellSet> runs;
    for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
        for (int first = 0; first < layout.side(); ++first) {
            CellSet run;
            for (int last = first; last < layout.side(); ++last)
                runs.push_back(run |= layout.cellsOf({kind, last}));
        }
    }
    return runs;
}

CellSet cagesAround(const Layout& layout, CellSet area)
{
    CellSet reach;
    for (const Cage& cage : layout.cages()) {
        if (cage.cells.intersects(area))
            reach |= cage.cells;
    }
    return reach;
}

/// Runs of lines, other houses, and two or three boxes that cages join.
std::vector<CellSet> areasOfWholeHouses(const Layout& layout)
{
    std::vector<CellSet> areas = runsOfLines(layout);
    for (const House house : layout.houses() | layout.hiddenHouses()) {
        if (house.kind() >= HouseKind::Box)
            areas.push_back(layout.cellsOf(house));
    }
    for (const CellSet box : layout.plan().regions) {
        const CellSet reach = cagesAround(layout, box);
        for (const CellSet other : layout.plan().regions) {
            if (other == box || !reach.intersects(other))
                continue;
            areas.push_back(box | other);
            for (const CellSet third : layout.plan().regions) {
                if (third != box && other < third && reach.intersects(third))
                    areas.push_back(box | other | third);
            }
        }
    }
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

Twins leftoversOf(const Layout& layout, CellSet run)
{
    std::vector<CellSet> regions = layout.plan().regions;
    std::ranges::stable_sort(regions, {}, [run](CellSet region) { return (region - run).size(); });
    CellSet nearest;
    for (int index = 0; index < run.size() / layout.side(); ++index)
        nearest |= regions[index];
    return {std::min(run - nearest, nearest - run), std::max(run - nearest, nearest - run)};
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

std::vector<ImpliedSum> impliedSums(const Layout& layout)
{
    if (layout.cages().empty())
        return {};
    const auto lengthOf = [](const ImpliedSum& sum) { return (sum.inside | sum.outside).size(); };
    std::vector<ImpliedSum> sums;
    for (const CellSet area : areasOfWholeHouses(layout)) {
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
    // Beside cages, these prune too little for their cost.
    if (layout.cages().empty()) {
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
        for (const CellSet run : runsOfLines(layout)) {
            const Twins leftovers = leftoversOf(layout, run);
            if (!leftovers.first.empty() && leftovers.first.size() <= mostLeftovers)
                twins.push_back(leftovers);
        }
    }
    return ranked(std::move(twins), [](const Twins& pair) { return pair.first.size(); });
}

} // namespace ninefold::general
