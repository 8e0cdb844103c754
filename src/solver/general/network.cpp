#include "solver/general/network.h"

#include "core/digit_sums.h"
#include "solver/general/implied.h"

#include <algorithm>

namespace ninefold::general {
namespace {

constexpr std::size_t laneCount = sizeof(Lanes) / sizeof(std::uint16_t);

Group groupOf(CellSet cells, int sum, int side)
{
    const std::span<const DigitSet> sets = digitSetsWith(cells.size(), sum, side);
    Group group{listOf(cells), std::vector<Lanes>((sets.size() + laneCount - 1) / laneCount)};
    for (std::size_t index = 0; index < sets.size(); ++index)
        group.sets[index / laneCount][index % laneCount] = sets[index].words().front();
    return group;
}

Balance balanceOf(const Layout& layout, const ImpliedSum& sum)
{
    Balance balance{.total = sum.total};
    for (const bool isSubtracted : {false, true}) {
        for (const CellSet part : layout.distinctPartsOf(isSubtracted ? sum.outside : sum.inside))
            balance.terms.push_back({listOf(part), isSubtracted});
    }
    return balance;
}

/// Adds constraints to a network, in the order of their ids.
class Builder {
public:
    Builder(Network& network, const Layout& layout)
        : m_network(network), m_layout(layout), m_houses(layout.houses() | layout.hiddenHouses())
    {
    }

    void build()
    {
        const std::vector<Cage> cages = addCages();
        const std::vector<ImpliedSum> otherSums = addHiddenCages();
        const Task aHouse = nextId();
        addHouses();
        for (const ImpliedSum& sum : otherSums) {
            if (!tryToWatch(sum.inside | sum.outside))
                break;
            tighten(sum.inside | sum.outside);
            m_network.balances.push_back(balanceOf(m_layout, sum));
        }
        for (const auto& [first, second] : impliedTwins(m_layout))
            addOverlap(aHouse, first, second);
        for (int index = 0; const Cage& cage : cages)
            addOverlapsOf(Task::fromIndex(index++), cage.cells);
    }

private:
    /// Returns those that became groups. For one without a sum, its cells' peers say it all.
    std::vector<Cage> addCages()
    {
        std::vector<Cage> added;
        for (const Cage& cage : m_layout.cages()) {
            if (cage.sum && cage.cells.isSingle()) {
                m_network.allowed[cage.cells.first()] = {Digit(*cage.sum)};
            } else if (cage.sum || cage.cells.size() == m_layout.side()) {
                addGroup(cage.cells, cage.sum.value_or(m_layout.houseSum()));
                added.push_back(cage);
            }
        }
        return added;
    }

    /// Returns the implied sums that are not like a cage.
    std::vector<ImpliedSum> addHiddenCages()
    {
        std::vector<ImpliedSum> others;
        for (const ImpliedSum& sum : impliedSums(m_layout)) {
            const bool leavesRoom = m_count + m_houses.size() < Task::capacity;
            if (leavesRoom && sum.outside.empty()
                && m_layout.distinctPartsOf(sum.inside).size() <= 1)
                addGroup(sum.inside, sum.total);
            else
                others.push_back(sum);
        }
        return others;
    }

    void addGroup(CellSet cells, int sum)
    {
        m_network.watchersOfNeeds[nextId()].insert(nextId());
        watch(cells);
        tighten(cells);
        m_network.groups.push_back(groupOf(cells, sum, m_layout.side()));
    }

    void tighten(CellSet cells)
    {
        constexpr int tightest = 1000;
        const int size = cells.size();
        for (const Cell cell : cells)
            m_network.tightness[cell] += tightest / (size * size);
    }

    void addHouses()
    {
        for (const House house : m_houses) {
            watch(m_layout.cellsOf(house));
            m_network.houses.push_back(listOf(m_layout.cellsOf(house)));
        }
    }

    void addOverlapsOf(Task group, CellSet cells)
    {
        for (const House house : m_houses) {
            const CellSet shared = m_layout.cellsOf(house) & cells;
            if (!shared.empty() && !shared.isSingle())
                addOverlap(group, cells - shared, m_layout.cellsOf(house) - shared);
        }
    }

    void addOverlap(Task first, CellSet restOfFirst, CellSet restOfSecond)
    {
        const Task id = nextId();
        if (!tryToWatch(restOfFirst | restOfSecond))
            return;
        m_network.watchersOfNeeds[first].insert(id);
        m_network.overlaps.push_back({first, listOf(restOfFirst), listOf(restOfSecond)});
    }

    [[nodiscard]] Task nextId() const { return Task::fromIndex(m_count); }

    void watch(CellSet cells)
    {
        for (const Cell cell : cells)
            m_network.watchersOfCell[cell].insert(nextId());
        m_network.all.insert(nextId());
        ++m_count;
    }

    bool tryToWatch(CellSet cells)
    {
        if (m_count == Task::capacity)
            return false;
        watch(cells);
        return true;
    }

    Network& m_network;
    const Layout& m_layout;
    HouseSet m_houses;
    int m_count = 0;
};

} // namespace

Network::Network(const Layout& layout)
    : cells(listOf(layout.cells())), digits(layout.digits()), constraints(layout.constraints())
{
    for (const Cell cell : cells) {
        allowed[cell] = digits;
        peers[cell] = listOf(layout.peersOf(cell));
    }
    Builder(*this, layout).build();
}

} // namespace ninefold::general
