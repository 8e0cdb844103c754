#include "generator/digging.h"

#include "generator/grids.h"
#include "generator/looks.h"
#include "solver/solver.h"

#include <algorithm>

namespace ninefold {

DiggingShortcuts::DiggingShortcuts(const Grid& solution)
    : m_layout(solution.layout()), m_solution(solution)
{
    for (const Cell cell : m_layout.cells())
        m_cellsWith[solution.digitAt(cell)].insert(cell);
}

DigitSet DiggingShortcuts::rivalsOf(Cell cell, CellSet givens) const
{
    const CellSet seen = m_layout.peersOf(cell) & givens;
    DigitSet rivals;
    for (const Digit digit : m_layout.digits())
        rivals.assign(digit, !seen.intersects(m_cellsWith[digit]));
    return rivals.without(m_solution.digitAt(cell));
}

bool DiggingShortcuts::isHiddenSingle(Cell cell, CellSet givens) const
{
    CellSet closed = givens.with(cell);
    for (const Cell holder : m_cellsWith[m_solution.digitAt(cell)] & givens)
        closed |= m_layout.peersOf(holder);
    return std::ranges::any_of(m_layout.housesOf(cell), [&](House house) {
        return closed.containsAll(m_layout.cellsOf(house));
    });
}

bool DiggingShortcuts::canSwapWithAny(DigitSet rivals, Cell cell, CellSet givens) const
{
    return m_layout.treatsDigitsAlike() && std::ranges::any_of(rivals, [&](Digit rival) {
               return canSwapWith(rival, cell, givens);
           });
}

/// Two digits can trade places in all the cells with either that are linked through houses. If
/// none of those is given, that is a second solution.
bool DiggingShortcuts::canSwapWith(Digit rival, Cell cell, CellSet givens) const
{
    CellSet unreached = (m_cellsWith[m_solution.digitAt(cell)] | m_cellsWith[rival]).without(cell);
    for (CellSet pending{cell}; !pending.empty();) {
        const CellSet linked = m_layout.peersOf(pending.first()) & unreached;
        if (linked.intersects(givens))
            return false;
        unreached -= linked;
        pending = pending.withoutFirst() | linked;
    }
    return true;
}

Grid dig(const Grid& puzzle, const Grid& solution, Symmetry symmetry, int floor, Random& random)
{
    const DiggingShortcuts shortcuts(solution);
    const auto canSpare = [&](Orbit orbit, Grid rest, CellSet givens) {
        return std::ranges::all_of(orbit, [&](Cell cell) {
            rest.clear(cell);
            givens.erase(cell);
            const DigitSet rivals = shortcuts.rivalsOf(cell, givens);
            if (rivals.empty() || shortcuts.isHiddenSingle(cell, givens))
                return true;
            return !shortcuts.canSwapWithAny(rivals, cell, givens)
                   && !findSolutionWithout(rest, {cell, solution.digitAt(cell)});
        });
    };

    Grid dug = puzzle;
    CellSet givens = puzzle.filledCells();
    int givenCount = givens.size();
    for (const Orbit orbit : shuffledOrbits(givens, symmetry, puzzle.layout().side(), random)) {
        if (givenCount - orbit.size() >= floor && canSpare(orbit, dug, givens)) {
            dug = without(dug, orbit);
            givens -= orbit;
            givenCount -= orbit.size();
        }
    }
    return dug;
}

Grid randomMinimalPuzzle(Symmetry symmetry, Random& random)
{
    const Grid solution = randomSolvedGrid(random);
    return dig(solution, solution, symmetry, 0, random);
}

} // namespace ninefold
