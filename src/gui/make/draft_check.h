#pragma once

#include "game/diagnosis.h"
#include "generator/assessment.h"
#include "generator/critique.h"
#include "gui/background.h"
#include "solver/solver.h"

#include <QTimer>

#include <deque>
#include <optional>

namespace ninefold {

/// What is known of a draft so far.
struct Findings {
    /// Counting stops here.
    static constexpr int manySolutions = 1001;

    /// Never known for a puzzle that is too hard to check.
    std::optional<Outcome> outcome{};
    /// The digits that each cell has in some solution.
    std::optional<CandidateTable> candidates{};

    // For several solutions.
    std::optional<int> count{};
    std::optional<Diagnosis> diagnosis{};
    // For one.
    std::optional<Result<Assessment, Unrated>> assessment{};
    std::optional<PuzzleParts> needless{};
    // For none.
    std::optional<PuzzleParts> clashing{};

    [[nodiscard]] bool has(Verdict verdict) const { return outcome && outcome->verdict == verdict; }
};

/// Asks the engine about a draft, one question after another, off the window's thread.
class DraftCheck {
public:
    enum class Question : std::uint8_t {
        Verdict,
        Candidates,
        Count,
        Diagnosis,
        Level,
        Needless,
        Clash,
    };

    struct Request {
        /// Nothing where there is nothing to check.
        std::optional<Grid> givens{};
        bool wantsDiagnosis = false;
        bool wantsCandidates = false;

        bool operator==(const Request&) const = default;
    };

    /// It calls `changed` with each answer, and when the check becomes slow.
    explicit DraftCheck(std::function<void()> changed);

    /// False where the request is the last one again, which changes nothing.
    bool check(const Request& request);
    /// Keeps the answers that have come, and asks no more.
    void stop();
    /// Asks all the questions of the last request again.
    void restart();

    [[nodiscard]] const Findings& findings() const { return m_findings; }
    /// During a brief check these are the ones before it, so that nothing flickers with each key.
    [[nodiscard]] const Findings& steadyFindings() const
    {
        return m_steady ? *m_steady : m_findings;
    }
    /// The one that is being worked on.
    [[nodiscard]] std::optional<Question> question() const;
    [[nodiscard]] bool isBrief() const { return m_steady.has_value(); }
    [[nodiscard]] bool wasStopped() const { return m_wasStopped; }

private:
    void askNext();
    void queueByVerdict();
    template <typename Answer, typename Work>
    void ask(std::optional<Answer> Findings::* answer, Work work);

    std::function<void()> m_changed;
    Request m_request;
    Findings m_findings;
    std::optional<Findings> m_steady;
    std::deque<Question> m_questions;
    bool m_wasStopped = false;
    QTimer m_patience;
    BackgroundJob m_job;
};

} // namespace ninefold
