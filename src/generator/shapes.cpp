#include "generator/shapes.h"

#include "core/rules.h"
#include "generator/looks.h"

#include <algorithm>

namespace ninefold {
namespace {

bool isConnected(CellSet cells)
{
    CellSet unreached = cells.withoutFirst();
    for (CellSet pending{cells.first()}; !pending.empty();) {
        const CellSet reached = neighborsOf(pending.first()) & unreached;
        unreached -= reached;
        pending = pending.withoutFirst() | reached;
    }
    return unreached.empty();
}

bool isRectangle(CellSet cells)
{
    HouseSet lines;
    for (const Cell cell : cells)
        lines |= {House::rowOf(cell), House::columnOf(cell)};
    return (lines & allRows).size() * (lines & allColumns).size() == cells.size();
}

/// In one piece, and no thin snake: the larger it is, the more squares of four cells it has.
bool isShapely(CellSet region, int side)
{
    int contacts = 0;
    for (const Cell cell : region)
        contacts += (neighborsOf(cell) & region).size();
    // Each wall within it was counted twice. A snake has one fewer than it has cells.
    const int squares = contacts / 2 - (side - 1);
    return squares >= (side - smallestSide) / 3 && region.size() == side && isConnected(region);
}

CellSet cellsAround(CellSet region)
{
    CellSet cells;
    for (const Cell cell : region)
        cells |= neighborsOf(cell);
    return cells - region;
}

/// Covers a solution with cages, one at a time.
class CageDrawer {
public:
    CageDrawer(const Grid& solution, Random& random)
        : m_solution(solution), m_random(random), m_free(solution.layout().cells())
    {
        for (const Digit digit : solution.layout().digits())
            m_cellsWith[digit] = solution.cellsWith(digit);
    }

    [[nodiscard]] std::optional<std::vector<Cage>> draw(int meanTenths)
    {
        while (!m_free.empty()) {
            // A cage is larger where those so far are too small on average.
            const int covered = m_solution.layout().cellCount() - m_free.size();
            const int due =
                (meanTenths * (static_cast<int>(m_cages.size()) + 1) + 9) / 10 - covered;
            const CellSet cells = grow(std::clamp(due + m_random.pick(spread), 2, largestDrawn));
            if (!cells.isSingle())
                m_cages.push_back({cells, std::nullopt});
            else if (!adopt(cells.first()))
                return std::nullopt;
        }
        if (10 * m_solution.layout().cellCount() < meanTenths * std::ssize(m_cages))
            return std::nullopt;
        for (Cage& cage : m_cages)
            cage.sum = sumOf(m_solution, cage.cells);
        return m_cages;
    }

private:
    static constexpr int largestDrawn = 5;
    static constexpr std::array spread{-1, 0, 0, 0, 1};

    /// Of those with the fewest free neighbors, which are the likeliest to be cut off.
    [[nodiscard]] Cell mostHemmedIn(CellSet cells)
    {
        CellSet best;
        int fewest = 4;
        for (const Cell cell : cells) {
            const int count = (neighborsOf(cell) & m_free).size();
            if (count < fewest)
                best = {};
            fewest = std::min(fewest, count);
            best.assign(cell, count == fewest);
        }
        return m_random.pick(best);
    }

    [[nodiscard]] CellSet grow(int size)
    {
        CellSet cells;
        CellSet border;
        CellSet repeats;
        for (Cell cell = mostHemmedIn(m_free);; cell = m_random.pick(border)) {
            cells.insert(cell);
            m_free.erase(cell);
            repeats |= m_cellsWith[m_solution.digitAt(cell)];
            border = ((border | neighborsOf(cell)) & m_free) - repeats;
            if (--size == 0 || border.empty())
                return cells;
        }
    }

    /// Adds a cell to the smallest neighboring cage that lacks its digit.
    [[nodiscard]] bool adopt(Cell cell)
    {
        Cage* smallest = nullptr;
        int fewest = largestDrawn + 1;
        for (Cage& cage : m_cages) {
            if (cage.cells.intersects(neighborsOf(cell)) && cage.cells.size() < fewest
                && !cage.cells.intersects(m_cellsWith[m_solution.digitAt(cell)])) {
                smallest = &cage;
                fewest = cage.cells.size();
            }
        }
        if (smallest)
            smallest->cells.insert(cell);
        return smallest != nullptr;
    }

    const Grid& m_solution;
    Random& m_random;
    Table<Digit, CellSet> m_cellsWith;
    CellSet m_free;
    std::vector<Cage> m_cages;
};

} // namespace

std::vector<CellSet> randomRegions(int side, bool isSymmetric, Random& random)
{
    constexpr int triesPerCell = 16;
    const CellSet board = blockAt(Cell(), {side, side});
    std::vector<CellSet> regions = boxesOf(usualBoxShape(side).value());
    // Two regions that touch trade a cell each, over and over.
    for (int tries = triesPerCell * side * side;
         tries > 0 || std::ranges::any_of(regions, isRectangle); --tries) {
        const int one = random.below(side);
        CellSet traded{random.pick(cellsAround(regions[one]) & board)};
        const auto other = static_cast<int>(
            std::ranges::find_if(regions, [&](CellSet region) { return region.intersects(traded); })
            - regions.begin());
        traded.insert(random.pick(regions[one] & cellsAround(regions[other])));

        std::vector<CellSet> bent = regions;
        for (const int index : {one, other}) {
            bent[index] ^= traded;
            // A half turn reverses the order of the boxes.
            if (isSymmetric)
                bent[side - 1 - index] ^= imageOf(traded, Symmetry::Rotational, side);
        }
        if (isShapely(bent[one], side) && isShapely(bent[other], side))
            regions = std::move(bent);
    }
    return regions;
}

std::optional<std::vector<Cage>> randomCages(const Grid& solution, int meanTenths, Random& random)
{
    return CageDrawer(solution, random).draw(meanTenths);
}

} // namespace ninefold
