#pragma once

#include "gui/patient_job.h"
#include "gui/session/message.h"
#include "logic/rating/rating.h"
#include "solver/solver.h"

#include <QCoreApplication>

#include <optional>

namespace ninefold {

class LazyAnswerKey;
struct Session;

/// Solves, grades and rates each puzzle that reaches the board, in the background, while the
/// player can already begin.
class Grader : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Grader)

public:
    explicit Grader(Session& session);

    /// Takes its card away. That gives up a slow search, which Check or a hint would take up again.
    void dismiss();
    /// A search for the solution rests during a pause.
    void suspend();
    void resume();

    [[nodiscard]] bool isSolving() const { return m_solving.isRunning(); }
    [[nodiscard]] std::optional<Rating> rating() const { return m_rating; }
    /// A few words for the heading, unless the puzzle has one solution or is about to be solved.
    [[nodiscard]] QString caveat() const;
    /// It stands while a slow search lasts, or once the puzzle is known to have no solution.
    [[nodiscard]] std::optional<Message> card();
    /// Why there is no answer key, once its search has ended.
    [[nodiscard]] static Message withoutKey(const LazyAnswerKey& key);

private:
    void solve();
    void takeVerdict(std::optional<Verdict> verdict);
    void grade();
    void rate();

    Session& m_session;
    std::optional<Verdict> m_verdict;
    std::optional<Rating> m_rating;
    bool m_isSuspended = false;
    bool m_warnsOfNoSolution = false;
    PatientJob m_solving;
    BackgroundJob m_grading;
};

} // namespace ninefold
