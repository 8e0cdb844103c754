#pragma once

#include "gui/background.h"
#include "logic/rating/rating.h"
#include "solver/solver.h"

#include <QTimer>

#include <optional>

namespace ninefold {

struct Session;

/// Solves, grades and rates each puzzle that reaches the board, in the background, while the
/// player can already begin.
class Grader : public QObject {
    Q_OBJECT

public:
    explicit Grader(Session& session);

    [[nodiscard]] bool isSolving() const { return !m_verdict && m_job.isRunning(); }
    [[nodiscard]] bool hasSeveralSolutions() const { return m_verdict == Verdict::Several; }
    [[nodiscard]] std::optional<Rating> rating() const { return m_rating; }

signals:
    void graded();
    void foundNoSolution();

private:
    void solve();
    void saySolving();
    void takeVerdict(Verdict verdict);
    void grade();
    void rate();

    Session& m_session;
    std::optional<Verdict> m_verdict;
    std::optional<Rating> m_rating;
    QTimer m_patience;
    BackgroundJob m_job;
};

} // namespace ninefold
