#include "generator/digging.h"

#include "generator/orbits.h"
#include "generator/shortcuts.h"
#include "generator/solved_grid.h"
#include "solver/solver.h"

namespace ninefold {
namespace {

/// A puzzle with one solution that loses givens.
class Excavation {
public:
    Excavation(const Grid& puzzle, const Grid& solution)
        : m_solution(solution), m_shortcuts(solution), m_puzzle(puzzle),
          m_givens(puzzle.filledCells())
    {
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
        const DigitSet rivals = m_shortcuts.rivalsOf(removed.cell, givens);
        if (rivals.empty() || m_shortcuts.isHiddenSingle(removed.cell, givens))
            return true;
        return !m_shortcuts.canSwapWithAny(rivals, removed.cell, givens)
               && !findSolutionWithout(puzzle, removed);
    }

    const Grid& m_solution;
    Shortcuts m_shortcuts;
    Grid m_puzzle;
    CellSet m_givens;
};

} // namespace

Grid dig(const Grid& puzzle, const Grid& solution, Symmetry symmetry, int floor, Random& random)
{
    Excavation excavation(puzzle, solution);
    const CellSet givens = puzzle.filledCells();
    int clues = givens.size();
    for (const Orbit orbit : shuffledOrbits(givens, symmetry, puzzle.layout().side(), random)) {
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
