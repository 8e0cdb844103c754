#include "game/answer_key.h"

#include "core/rules.h"

namespace ninefold {

std::optional<AnswerKey> AnswerKey::of(const Grid& givens, const std::stop_token& stop)
{
    const Outcome outcome = solve(givens, stop);
    if (outcome.verdict == Verdict::None)
        return std::nullopt;
    return AnswerKey(givens, outcome.solution, outcome.verdict == Verdict::Unique);
}

AnswerKey::AnswerKey(const Grid& givens, const Grid& solution, bool isUnique)
    : m_givens(givens), m_solution(solution), m_isUnique(isUnique)
{
}

CellSet AnswerKey::wrongCells(const Grid& digits, const std::stop_token& stop) const
{
    CellSet wrong;
    for (const Cell cell : digits.filledCells()) {
        if (digits[cell] == m_solution[cell])
            continue;
        Grid withEntry = m_givens;
        withEntry.set(cell, digits[cell]);
        wrong.assign(cell, !canBeCompleted(withEntry, stop));
    }
    return wrong;
}

bool AnswerKey::canBeCompleted(const Grid& digits, const std::stop_token& stop) const
{
    return extends(m_solution, digits) || (!m_isUnique && findSolution(digits, stop));
}

Grid AnswerKey::solutionNear(const Grid& digits, const std::stop_token& stop) const
{
    if (m_isUnique)
        return m_solution;
    Grid kept = m_givens;
    for (const Cell cell : digits.filledCells()) {
        kept.set(cell, digits[cell]);
        if (!canBeCompleted(kept, stop))
            kept.clear(cell);
    }
    return findSolution(kept, stop).value_or(m_solution);
}

} // namespace ninefold
