#include "game/answer_key.h"

#include "core/rules.h"

namespace ninefold {

std::optional<AnswerKey> AnswerKey::of(const Grid& givens, const Outcome& outcome)
{
    if (outcome.verdict == Verdict::None)
        return std::nullopt;
    return AnswerKey(givens, outcome.solution, outcome.verdict == Verdict::Unique);
}

std::optional<AnswerKey> AnswerKey::ofSetter(const Grid& givens)
{
    const StoredSolution* stored = givens.layout().storedSolution();
    if (!stored)
        return std::nullopt;
    AnswerKey key(givens, givens, true);
    for (const Cell cell : givens.blankCells())
        key.m_solution.set(cell, stored->digits[cell]);
    key.m_unjudged = key.m_solution.blankCells() - stored->emptyCells;
    return key;
}

AnswerKey::AnswerKey(const Grid& givens, const Grid& solution, bool isUnique)
    : m_givens(givens), m_solution(solution), m_isUnique(isUnique)
{
}

CellSet AnswerKey::wrongCells(const Grid& digits, const std::stop_token& stop, Guesses most) const
{
    CellSet wrong;
    for (const Cell cell : digits.filledCells()) {
        if (allows({cell, digits.digitAt(cell)}))
            continue;
        if (m_isUnique || !m_givens.isBlank(cell)) {
            wrong.insert(cell);
            continue;
        }
        Grid withEntry = m_givens;
        withEntry.set(cell, digits[cell]);
        const std::optional<Outcome> outcome = solveWithin(withEntry, most, stop);
        wrong.assign(cell, outcome && outcome->verdict == Verdict::None);
    }
    return wrong;
}

bool AnswerKey::canBeCompleted(const Grid& digits, const std::stop_token& stop) const
{
    if (m_isUnique)
        return wrongCells(digits).empty();
    if (extends(m_solution, digits))
        return true;
    Grid whole = m_givens;
    for (const Cell cell : m_givens.blankCells())
        whole.set(cell, digits[cell]);
    return extends(whole, digits) && findSolution(whole, stop);
}

Grid AnswerKey::solutionNear(const Grid& digits, const std::stop_token& stop) const
{
    if (m_isUnique)
        return m_solution;
    Grid kept = m_givens;
    for (const Cell cell : digits.filledCells() & m_givens.blankCells()) {
        kept.set(cell, digits[cell]);
        if (!canBeCompleted(kept, stop))
            kept.clear(cell);
    }
    return findSolution(kept, stop).value_or(m_solution);
}

LazyAnswerKey::LazyAnswerKey(const Grid& givens, Guesses most) : m_givens(givens), m_most(most)
{
    if (givens.layout().isAsDrawn()) {
        m_key = AnswerKey::ofSetter(givens);
        m_isSettled = true;
    }
}

const AnswerKey* LazyAnswerKey::get(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    if (!m_searchEnded.wait(lock, stop, [this] { return !m_isSearching; }) || isSettled())
        return ifMade();

    // The search holds no lock, so that those who wait for it can be stopped.
    m_isSearching = true;
    lock.unlock();
    const std::optional<Outcome> outcome = solveWithin(m_givens, m_most, stop);
    lock.lock();
    m_isSearching = false;
    if (!stop.stop_requested()) {
        m_key = outcome ? AnswerKey::of(m_givens, *outcome) : std::nullopt;
        m_isGivenUp = !outcome;
        m_isSettled = true;
    }
    m_searchEnded.notify_all();
    return ifMade();
}

} // namespace ninefold
