#pragma once

#include "game/diagnosis.h"
#include "gui/patient_job.h"
#include "solver/solver.h"

#include <optional>

namespace ninefold {

/// Counts the solutions of what is being entered, off the window's thread.
class DraftCheck {
public:
    /// It calls `changed` with each answer, and when the verdict becomes slow.
    explicit DraftCheck(const std::function<void()>& changed);

    /// Does nothing where the question is the last one again. With no givens, it only stops.
    /// A diagnosis takes hundreds of searches, so it follows the verdict, and only on request.
    void check(const std::optional<Grid>& givens, bool wantsDiagnosis);

    /// Nothing until it is known, which it never is for a puzzle too hard to check.
    [[nodiscard]] std::optional<Verdict> verdict() const { return m_verdict; }
    [[nodiscard]] const Diagnosis& diagnosis() const { return m_diagnosis; }
    [[nodiscard]] const PatientJob& solving() const { return m_solving; }
    [[nodiscard]] bool isBusy() const { return m_solving.isRunning() || m_diagnosing.isRunning(); }

private:
    void takeOutcome(const std::optional<Outcome>& outcome);

    std::optional<Grid> m_givens;
    bool m_wantsDiagnosis = false;
    std::optional<Verdict> m_verdict;
    Diagnosis m_diagnosis;
    std::function<void()> m_changed;
    PatientJob m_solving;
    BackgroundJob m_diagnosing;
};

} // namespace ninefold
