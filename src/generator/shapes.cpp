#include "generator/shapes.h"

#include "core/rules.h"

#include <algorithm>

namespace ninefold {
namespace {

/// The cells that share a side with each, on the largest board.
constexpr Table<Cell, CellSet> neighbors = [] {
    Table<Cell, CellSet> table;
    const auto join = [&table](Cell first, Cell second) {
        table[first].insert(second);
        table[second].insert(first);
    };
    for (int line = 0; line < largestSide; ++line) {
        for (int place = 1; place < largestSide; ++place) {
            join(Cell::at(line, place - 1), Cell::at(line, place));
            join(Cell::at(place - 1, line), Cell::at(place, line));
        }
    }
    return table;
}();

bool isConnected(CellSet cells)
{
    CellSet unreached = cells.withoutFirst();
    for (CellSet pending{cells.first()}; !pending.empty();) {
        const CellSet reached = neighbors[pending.first()] & unreached;
        unreached -= reached;
        pending = pending.withoutFirst() | reached;
    }
    return unreached.empty();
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
            const int count = (neighbors[cell] & m_free).size();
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
            border = ((border | neighbors[cell]) & m_free) - repeats;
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
            if (cage.cells.intersects(neighbors[cell]) && cage.cells.size() < fewest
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

std::optional<std::vector<CellSet>> randomRegions(const Grid& solution, Random& random)
{
    const Layout& layout = solution.layout();
    std::vector<CellSet> regions = layout.plan().regions;
    Table<Digit, CellSet> cellsWith;
    for (const Digit digit : layout.digits())
        cellsWith[digit] = solution.cellsWith(digit);
    const auto regionOf = [&regions](Cell cell) -> CellSet& {
        return *std::ranges::find_if(regions,
                                     [cell](CellSet region) { return region.contains(cell); });
    };

    // Two regions that touch trade their cells of one digit.
    constexpr int triesPerCell = 40;
    for (int tries = triesPerCell * layout.cellCount(); tries > 0; --tries) {
        const Cell cell = layout.cellAt(random.below(layout.cellCount()));
        CellSet& own = regionOf(cell);
        const CellSet foreign = (neighbors[cell] & layout.cells()) - own;
        if (foreign.empty())
            continue;
        CellSet& other = regionOf(random.pick(foreign));
        const Cell twin = (other & cellsWith[solution.digitAt(cell)]).first();
        const CellSet traded{cell, twin};
        if (neighbors[twin].intersects(own) && isConnected(own ^ traded)
            && isConnected(other ^ traded)) {
            own ^= traded;
            other ^= traded;
        }
    }

    const auto isPlain = [&layout](CellSet region) {
        return std::ranges::any_of(layout.housesOf(region.first()),
                                   [&](House house) { return layout.cellsOf(house) == region; });
    };
    if (std::ranges::count_if(regions, isPlain) > layout.side() / 8)
        return std::nullopt;
    return regions;
}

std::optional<std::vector<Cage>> randomCages(const Grid& solution, int meanTenths, Random& random)
{
    return CageDrawer(solution, random).draw(meanTenths);
}

} // namespace ninefold
