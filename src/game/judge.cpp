#include "game/judge.h"

#include "core/rules.h"
#include "solver/solver.h"

namespace ninefold {

std::optional<Judge> Judge::of(const Grid& givens)
{
    const Outcome outcome = solve(givens);
    if (outcome.verdict == Verdict::None)
        return std::nullopt;
    return Judge(givens, outcome.solution, outcome.verdict == Verdict::Unique);
}

Judge::Judge(const Grid& givens, const Grid& solution, bool isUnique)
    : m_givens(givens), m_solution(solution), m_isUnique(isUnique)
{
}

CellSet Judge::wrongCells(const Grid& digits) const
{
    CellSet wrong;
    for (const Cell cell : digits.filledCells()) {
        if (digits[cell] == m_solution[cell])
            continue;
        Grid withEntry = m_givens;
        withEntry.set(cell, digits[cell]);
        wrong.assign(cell, !canBeCompleted(withEntry));
    }
    return wrong;
}

bool Judge::canBeCompleted(const Grid& digits) const
{
    return extends(m_solution, digits) || (!m_isUnique && findSolution(digits));
}

Grid Judge::solutionNear(const Grid& digits) const
{
    if (m_isUnique)
        return m_solution;
    Grid kept = m_givens;
    for (const Cell cell : digits.filledCells()) {
        kept.set(cell, digits[cell]);
        if (!canBeCompleted(kept))
            kept.clear(cell);
    }
    return findSolution(kept).value_or(m_solution);
}

} // namespace ninefold
