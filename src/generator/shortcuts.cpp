#include "generator/shortcuts.h"

#include <algorithm>

namespace ninefold {

Shortcuts::Shortcuts(const Grid& solution) : m_layout(solution.layout()), m_solution(solution)
{
    for (const Cell cell : m_layout.cells())
        m_cellsWith[solution.digitAt(cell)].insert(cell);
}

DigitSet Shortcuts::rivalsOf(Cell cell, CellSet givens) const
{
    const CellSet seen = m_layout.peersOf(cell) & givens;
    DigitSet rivals;
    for (const Digit digit : m_layout.digits())
        rivals.assign(digit, !seen.intersects(m_cellsWith[digit]));
    return rivals.without(m_solution.digitAt(cell));
}

bool Shortcuts::isHiddenSingle(Cell cell, CellSet givens) const
{
    CellSet closed = givens.with(cell);
    for (const Cell holder : m_cellsWith[m_solution.digitAt(cell)] & givens)
        closed |= m_layout.peersOf(holder);
    return std::ranges::any_of(m_layout.housesOf(cell), [&](House house) {
        return closed.containsAll(m_layout.cellsOf(house));
    });
}

bool Shortcuts::canSwapWithAny(DigitSet rivals, Cell cell, CellSet givens) const
{
    // A swap may change the sum of a cage.
    return m_layout.cages().empty() && std::ranges::any_of(rivals, [&](Digit rival) {
               return canSwapWith(rival, cell, givens);
           });
}

/// Two digits can trade places in all the cells with either that are linked through houses. If
/// none of those is given, that is a second solution.
bool Shortcuts::canSwapWith(Digit rival, Cell cell, CellSet givens) const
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

} // namespace ninefold
