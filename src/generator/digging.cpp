#include "generator/digging.h"

#include "core/geometry.h"
#include "generator/orbits.h"
#include "generator/solved_grid.h"
#include "solver/solver.h"

#include <algorithm>

namespace ninefold {
namespace {

/// A puzzle with one solution that loses givens. Two quick tests settle more than half of the
/// removals without a search.
class Excavation {
public:
    Excavation(const Grid& puzzle, const Grid& solution)
        : m_solution(solution), m_puzzle(puzzle), m_givens(puzzle.filledCells())
    {
        for (const Cell cell : every<Cell>)
            m_cellsWith[solution.digitAt(cell)].insert(cell);
    }

    [[nodiscard]] const Grid& puzzle() const { return m_puzzle; }

    /// Leaves the puzzle as it was if it needs any of the cells.
    bool tryToRemove(Orbit orbit)
    {
        Grid puzzle = m_puzzle;
        CellSet givens = m_givens;
        for (const Cell cell : orbit) {
            puzzle.clear(cell);
            givens.erase(cell);
            if (!isForced({cell, m_solution.digitAt(cell)}, puzzle, givens))
                return false;
        }
        m_puzzle = puzzle;
        m_givens = givens;
        return true;
    }

private:
    [[nodiscard]] bool isForced(Candidate removed, const Grid& puzzle, CellSet givens) const
    {
        const DigitSet rivals = rivalsOf(removed, givens);
        if (rivals.empty() || isHiddenSingle(removed, givens))
            return true;
        const auto canSwap = [&](Digit rival) { return canSwapDigits(removed, rival, givens); };
        return std::ranges::none_of(rivals, canSwap) && !findSolutionWithout(puzzle, removed);
    }

    /// The other digits that no given keeps out of the cell.
    [[nodiscard]] DigitSet rivalsOf(Candidate removed, CellSet givens) const
    {
        const CellSet seen = peersOf(removed.cell) & givens;
        DigitSet rivals;
        for (const Digit digit : every<Digit>)
            rivals.assign(digit, !seen.intersects(m_cellsWith[digit]));
        return rivals.without(removed.digit);
    }

    [[nodiscard]] bool isHiddenSingle(Candidate removed, CellSet givens) const
    {
        CellSet closed = givens.with(removed.cell);
        for (const Cell cell : m_cellsWith[removed.digit] & givens)
            closed |= peersOf(cell);
        return std::ranges::any_of(housesOf(removed.cell), [closed](House house) {
            return closed.containsAll(cellsOf(house));
        });
    }

    /// Two digits can trade places in all the cells with either that are linked through houses.
    /// If none of those is given, that is a second solution.
    [[nodiscard]] bool canSwapDigits(Candidate removed, Digit rival, CellSet givens) const
    {
        CellSet unreached = (m_cellsWith[removed.digit] | m_cellsWith[rival]).without(removed.cell);
        for (CellSet pending{removed.cell}; !pending.empty();) {
            const CellSet linked = peersOf(pending.first()) & unreached;
            if (linked.intersects(givens))
                return false;
            unreached -= linked;
            pending = pending.withoutFirst() | linked;
        }
        return true;
    }

    Grid m_solution;
    Grid m_puzzle;
    CellSet m_givens;
    Table<Digit, CellSet> m_cellsWith;
};

} // namespace

Grid dig(const Grid& puzzle, const Grid& solution, Symmetry symmetry, int floor, Random& random)
{
    Excavation excavation(puzzle, solution);
    const CellSet givens = puzzle.filledCells();
    int clues = givens.size();
    for (const Orbit orbit : shuffledOrbits(givens, symmetry, random)) {
        const int clueCountAfter = clues - orbit.size();
        if (clueCountAfter >= floor && excavation.tryToRemove(orbit))
            clues = clueCountAfter;
    }
    return excavation.puzzle();
}

Grid randomMinimalPuzzle(Symmetry symmetry, Random& random)
{
    const Grid solution = randomSolvedGrid(random);
    return dig(solution, solution, symmetry, 0, random);
}

} // namespace ninefold
