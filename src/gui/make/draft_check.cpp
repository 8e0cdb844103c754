#include "gui/make/draft_check.h"

namespace ninefold {

DraftCheck::DraftCheck(const std::function<void()>& changed)
    : m_changed(changed), m_solving(std::chrono::milliseconds(200), changed)
{
}

void DraftCheck::check(const std::optional<Grid>& givens, bool wantsDiagnosis)
{
    if (givens == m_givens && wantsDiagnosis == m_wantsDiagnosis)
        return;
    m_givens = givens;
    m_wantsDiagnosis = wantsDiagnosis;
    m_verdict.reset();
    m_diagnosis = {};
    m_solving.cancel();
    m_diagnosing.cancel();
    if (!givens)
        return;
    m_solving.start(
        [grid = *givens](const std::stop_token& stop) {
            return solveWithin(grid, guessesToSolve(grid), stop);
        },
        [this](const std::optional<Outcome>& outcome) { takeOutcome(outcome); });
}

void DraftCheck::takeOutcome(const std::optional<Outcome>& outcome)
{
    if (outcome)
        m_verdict = outcome->verdict;
    if (m_verdict == Verdict::Several && m_wantsDiagnosis) {
        m_diagnosing.start(
            [givens = m_givens.value(), solution = outcome->solution](const std::stop_token& stop) {
                return diagnose(givens, solution, stop);
            },
            [this](const Diagnosis& diagnosis) {
                m_diagnosis = diagnosis;
                m_changed();
            });
    }
    m_changed();
}

} // namespace ninefold
