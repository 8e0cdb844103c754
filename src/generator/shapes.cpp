#include "generator/shapes.h"

#include "core/neighbors.h"
#include "core/rules.h"
#include "generator/looks.h"

#include <algorithm>

namespace ninefold {
namespace {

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
    return squares >= (side - smallestSide) / 3 && region.size() == side
           && connectedPartsOf(region).size() == 1;
}

CellSet cellsAround(CellSet region)
{
    CellSet cells;
    for (const Cell cell : region)
        cells |= neighborsOf(cell);
    return cells - region;
}

/// Covers a solution with cages, one at a time and each with its image.
class CageDrawer {
public:
    CageDrawer(const Grid& solution, CageLook look, Random& random)
        : m_solution(solution), m_look(look), m_random(random), m_free(solution.layout().cells())
    {
        for (const Cell cell : m_free)
            m_axis.assign(cell, look.symmetry != Symmetry::None && mirrored({cell}).contains(cell));
    }

    [[nodiscard]] std::optional<std::vector<Cage>> draw(int meanTenths)
    {
        while (!m_free.empty()) {
            // A cage is larger where those so far are too small on average.
            const int covered = m_solution.layout().cellCount() - m_free.size();
            const int due =
                (meanTenths * (static_cast<int>(m_cages.size()) + 1) + 9) / 10 - covered;
            const CellSet cells = grow(sizeNear(due));
            if (cells.isSingle()) {
                if (!adopt(cells.first()))
                    return std::nullopt;
                continue;
            }
            m_cages.push_back({cells, std::nullopt});
            if (mirrored(cells) != cells)
                m_cages.push_back({mirrored(cells), std::nullopt});
        }
        if (10 * m_solution.layout().cellCount() < meanTenths * std::ssize(m_cages))
            return std::nullopt;
        for (Cage& cage : m_cages)
            cage.sum = sumOf(m_solution, cage.cells);
        return m_cages;
    }

private:
    using enum CageLook::Grain;

    [[nodiscard]] int largestDrawn() const { return m_look.grain == Tidy ? 4 : 5; }

    [[nodiscard]] int sizeNear(int due)
    {
        constexpr std::array narrow{-1, 0, 0, 0, 1};
        constexpr std::array wide{-2, -1, -1, 0, 2};
        return std::clamp(due + m_random.pick(m_look.grain == Sprawling ? wide : narrow), 2,
                          largestDrawn());
    }

    [[nodiscard]] CellSet mirrored(CellSet cells) const
    {
        return imageOf(cells, m_look.symmetry, m_solution.layout().side());
    }

    [[nodiscard]] bool allDiffer(CellSet cells) const
    {
        DigitSet digits;
        for (const Cell cell : cells)
            digits.insert(m_solution.digitAt(cell));
        return digits.size() == cells.size();
    }

    /// A cage on the axis is its own image, and so gains a cell on either side.
    [[nodiscard]] CellSet extended(CellSet cage, Cell cell) const
    {
        return cage.intersects(m_axis) ? cage.with(cell) | mirrored({cell}) : cage.with(cell);
    }

    [[nodiscard]] bool canTake(CellSet cage, Cell cell) const
    {
        const CellSet cells = extended(cage, cell);
        const CellSet image = mirrored(cells);
        return (image == cells || !image.intersects(cells)) && allDiffer(cells) && allDiffer(image);
    }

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

    [[nodiscard]] Cell nextOf(CellSet cage, CellSet border)
    {
        const Layout& layout = m_solution.layout();
        const CellSet inBox = border & layout.cellsOf(layout.boxOf(cage.first()));
        const bool keepsToBox = m_look.grain == Tidy && !inBox.empty() && m_random.below(4) > 0;
        return m_random.pick(keepsToBox ? inBox : border);
    }

    [[nodiscard]] CellSet grow(int size)
    {
        CellSet cells{mostHemmedIn(m_free.intersects(m_axis) ? m_free & m_axis : m_free)};
        while (cells.size() < size) {
            CellSet border;
            for (const Cell cell : cellsAround(cells) & m_free)
                border.assign(cell, canTake(cells, cell)
                                        && extended(cells, cell).size() <= largestDrawn());
            if (border.empty())
                break;
            cells = extended(cells, nextOf(cells, border));
        }
        m_free -= cells | mirrored(cells);
        return cells;
    }

    /// Adds a cell to the smallest neighboring cage that lacks its digit.
    [[nodiscard]] bool adopt(Cell cell)
    {
        CellSet smallest;
        int fewest = largestDrawn() + 2;
        for (const Cage& cage : m_cages) {
            const int size = extended(cage.cells, cell).size();
            if (cage.cells.intersects(neighborsOf(cell)) && size < fewest
                && canTake(cage.cells, cell)) {
                smallest = cage.cells;
                fewest = size;
            }
        }
        for (Cage& cage : m_cages) {
            if (cage.cells == smallest)
                cage.cells = extended(smallest, cell);
            else if (cage.cells == mirrored(smallest))
                cage.cells = mirrored(extended(smallest, cell));
        }
        return !smallest.empty();
    }

    const Grid& m_solution;
    CageLook m_look;
    Random& m_random;
    /// The cells that are their own image.
    CellSet m_axis;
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

std::optional<std::vector<Cage>> randomCages(const Grid& solution, int meanTenths, Random& random,
                                             CageLook look)
{
    return CageDrawer(solution, look, random).draw(meanTenths);
}

} // namespace ninefold
