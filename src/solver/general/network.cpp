#include "solver/general/network.h"

#include "core/digit_sums.h"
#include "solver/general/implied.h"
#include "solver/general/implied_by_clues.h"
#include "solver/general/tight_sums.h"

#include <algorithm>

namespace ninefold::general {
namespace {

Combination combinationOf(CellSet cells, std::span<const DigitSet> sets)
{
    Combination combination{listOf(cells),
                            std::vector<Lanes>((sets.size() + laneCount - 1) / laneCount)};
    for (std::size_t index = 0; index < sets.size(); ++index)
        combination.sets[index / laneCount][index % laneCount] = sets[index].words().front();
    return combination;
}

Constraint constraintOf(const Layout& layout, const ImpliedSum& implied)
{
    Sum sum{.total = implied.total};
    for (const int sign : {1, -1}) {
        for (const CellSet part :
             layout.distinctPartsOf(sign > 0 ? implied.inside : implied.outside))
            sum.terms.push_back({listOf(part), sign});
    }
    return {.cells = listOf(implied.inside | implied.outside), .form = std::move(sum)};
}

/// What the cells add up to, if they all differ and count alike.
std::optional<int> cageSumOf(const Sum& sum)
{
    if (sum.terms.size() != 1 || sum.total % sum.terms.front().coefficient != 0)
        return std::nullopt;
    return sum.total / sum.terms.front().coefficient;
}

/// Fills a network, in the order of its tasks.
class Builder {
public:
    Builder(Network& network, const CandidateTable* candidates)
        : m_network(network), m_layout(network.layout), m_candidates(candidates),
          m_houses(m_layout.houses() | m_layout.hiddenHouses())
    {
    }

    void build()
    {
        addCages();
        for (const Constraint& constraint : m_network.stated)
            addConstraint(constraint);
        const std::size_t statedCount = m_network.combinations.size();
        std::vector<Constraint> otherSums = addHiddenCages();
        addHouses();
        for (Constraint& sum : otherSums) {
            if (!tryToWatch(setOf(sum.cells)))
                break;
            tighten(setOf(sum.cells));
            m_network.sums.push_back(std::move(sum));
        }
        for (const auto& [first, second] : impliedTwins(m_layout))
            addOverlap(m_network.firstHouse(), first, second);
        for (std::size_t index = 0; index < statedCount && !m_network.isThorough; ++index)
            addOverlapsOf(Task::fromIndex(static_cast<int>(index)),
                          setOf(m_network.combinations[index].cells));
    }

private:
    /// A cage without a sum needs nothing but its cells' peers, unless it holds every digit.
    void addCages()
    {
        for (const Cage& cage : m_layout.cages()) {
            if (cage.sum && cage.cells.isSingle())
                m_network.allowed[cage.cells.first()] = {Digit(*cage.sum)};
            else if (cage.sum || cage.cells.size() == m_layout.side())
                addCage(cage.cells, cage.sum.value_or(m_layout.houseSum()));
        }
    }

    void addConstraint(const Constraint& constraint)
    {
        if (const auto* allowed = std::get_if<Allowed>(&constraint.form))
            m_network.allowed[constraint.cells.front()] &= allowed->digits;
        else if (const auto* pairing = std::get_if<Pairing>(&constraint.form))
            tighten(constraint.cells, *pairing);
        else if (!tryToAddAsCage(constraint))
            addToSecondQueue(constraint);
    }

    void addToSecondQueue(const Constraint& constraint)
    {
        const CellSet cells = setOf(constraint.cells);
        const auto task =
            Task::fromIndex(static_cast<int>(m_network.constraints.size() % Task::capacity));
        m_network.constraints.push_back(&constraint);
        for (const Cell cell : cells)
            m_network.constraintsOfCell[cell].insert(task);
        tighten(cells);
        if (!m_network.isThorough || !hasRoomForCombination())
            return;
        if (const auto sets = digitSetsOf(m_layout, constraint, *m_candidates))
            addCombination(cells, *sets);
    }

    /// Returns the implied sums that are not like a cage.
    std::vector<Constraint> addHiddenCages()
    {
        std::vector<Constraint> others;
        for (Constraint& sum : allImpliedSums()) {
            if (!tryToAddAsCage(sum))
                others.push_back(std::move(sum));
        }
        return others;
    }

    [[nodiscard]] std::vector<Constraint> allImpliedSums() const
    {
        std::vector<Constraint> sums;
        if (m_network.isThorough) {
            const std::vector<Equation> equations =
                equationsOf(m_layout, m_network.stated, *m_candidates);
            sums = tightSums(m_layout, equations, *m_candidates);
            std::ranges::move(sumsLeftOfHouses(m_layout, equations, *m_candidates),
                              std::back_inserter(sums));
        } else {
            for (const ImpliedSum& sum : impliedSums(m_layout))
                sums.push_back(constraintOf(m_layout, sum));
        }
        return sums;
    }

    [[nodiscard]] bool hasRoomForCombination() const
    {
        return m_count + m_houses.size() < Task::capacity;
    }

    bool tryToAddAsCage(const Constraint& constraint)
    {
        const auto* sum = std::get_if<Sum>(&constraint.form);
        const std::optional<int> total = sum ? cageSumOf(*sum) : std::nullopt;
        if (!total || !hasRoomForCombination())
            return false;
        addCage(setOf(constraint.cells), *total);
        return true;
    }

    void addCage(CellSet cells, int sum)
    {
        addCombination(cells, digitSetsWith(cells.size(), sum, m_layout.side()));
    }

    void addCombination(CellSet cells, std::span<const DigitSet> sets)
    {
        m_network.watchersOfNeeds[nextTask()].insert(nextTask());
        watch(cells);
        tighten(cells);
        m_network.combinations.push_back(combinationOf(cells, sets));
    }

    void tighten(CellSet cells)
    {
        constexpr int tightest = 1000;
        const int size = cells.size();
        for (const Cell cell : cells)
            m_network.tightness[cell] += tightest / (size * size);
    }

    /// By how many pairs of digits it forbids for each one that it allows.
    void tighten(const Cells& cells, const Pairing& pairing)
    {
        constexpr int weight = 30;
        int allowed = 0;
        for (const Digit digit : m_layout.digits())
            allowed += pairing.seconds[digit].size();
        for (const Cell cell : cells)
            m_network.tightness[cell] += weight * (m_layout.cellCount() - allowed) / (allowed + 1);
    }

    void addHouses()
    {
        for (const House house : m_houses) {
            watch(m_layout.cellsOf(house));
            m_network.houses.push_back(listOf(m_layout.cellsOf(house)));
        }
    }

    void addOverlapsOf(Task combination, CellSet cells)
    {
        for (const House house : m_houses) {
            const CellSet shared = m_layout.cellsOf(house) & cells;
            if (!shared.empty() && !shared.isSingle())
                addOverlap(combination, cells - shared, m_layout.cellsOf(house) - shared);
        }
    }

    void addOverlap(Task first, CellSet restOfFirst, CellSet restOfSecond)
    {
        const Task task = nextTask();
        if (!tryToWatch(restOfFirst | restOfSecond))
            return;
        m_network.watchersOfNeeds[first].insert(task);
        m_network.overlaps.push_back({first, listOf(restOfFirst), listOf(restOfSecond)});
    }

    [[nodiscard]] Task nextTask() const { return Task::fromIndex(m_count); }

    void watch(CellSet cells)
    {
        for (const Cell cell : cells)
            m_network.watchersOfCell[cell].insert(nextTask());
        m_network.all.insert(nextTask());
        m_network.cellsOfTask.push_back(cells);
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
    const CandidateTable* m_candidates;
    HouseSet m_houses;
    int m_count = 0;
};

} // namespace

Network::Network(const Layout& board) : Network(board, board.constraints()) {}

Network::Network(const Layout& board, std::span<const Constraint> kept)
    : Network(board, kept, nullptr)
{
}

Network::Network(const Network& quick, const CandidateTable& candidates)
    : Network(quick.layout, quick.stated, &candidates)
{
}

Network::Network(const Layout& board, std::span<const Constraint> kept,
                 const CandidateTable* candidates)
    : layout(board), stated(kept), cells(listOf(board.cells())), digits(board.digits()),
      hasClues(general::hasClues(board)), isThorough(candidates != nullptr), links(board, kept)
{
    if (isThorough)
        peerSets = peersOfEqualCells(layout, stated);
    for (const Cell cell : cells) {
        allowed[cell] = isThorough ? (*candidates)[cell] : digits;
        peerSets[cell] |= layout.peersOf(cell);
        // No digit fits a cell that equals one of its own peers.
        if (peerSets[cell].contains(cell))
            allowed[cell] = {};
        peers[cell] = listOf(peerSets[cell]);
    }
    Builder(*this, candidates).build();
}

} // namespace ninefold::general
