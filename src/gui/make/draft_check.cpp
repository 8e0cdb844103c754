#include "gui/make/draft_check.h"

#include <utility>

namespace ninefold {

DraftCheck::DraftCheck(std::function<void()> changed) : m_changed(std::move(changed))
{
    m_patience.setInterval(std::chrono::milliseconds(300));
    m_patience.setSingleShot(true);
    QObject::connect(&m_patience, &QTimer::timeout, &m_job, [this] {
        if (std::exchange(m_steady, std::nullopt))
            m_changed();
    });
}

bool DraftCheck::check(const Request& request)
{
    const bool isNew = std::exchange(m_request, request) != request;
    if (isNew)
        restart();
    return isNew;
}

void DraftCheck::stop()
{
    m_wasStopped = m_wasStopped || !m_questions.empty();
    m_questions.clear();
    askNext();
}

void DraftCheck::restart()
{
    // Quick typing must not keep old findings in view for good.
    if (!m_steady) {
        m_steady = m_findings;
        m_patience.start();
    }
    m_findings = {};
    m_wasStopped = false;
    m_questions.assign(m_request.givens ? 1 : 0, Question::Verdict);
    askNext();
}

std::optional<DraftCheck::Question> DraftCheck::question() const
{
    return m_questions.empty() ? std::nullopt : std::optional(m_questions.front());
}

template <typename Answer, typename Work>
void DraftCheck::ask(std::optional<Answer> Findings::* answer, Work work)
{
    m_job.start(
        [work = std::move(work), givens = m_request.givens.value()](
            const std::stop_token& stop) -> std::optional<Answer> { return work(givens, stop); },
        [this, answer](std::optional<Answer> found) {
            m_findings.*answer = std::move(found);
            if (m_questions.front() == Question::Verdict)
                queueByVerdict();
            m_questions.pop_front();
            askNext();
            m_changed();
        });
}

void DraftCheck::askNext()
{
    if (m_questions.empty()) {
        m_job.cancel();
        m_steady.reset();
        return;
    }
    using Stop = const std::stop_token&;
    const Grid solution = m_findings.outcome.value_or(Outcome()).solution;
    switch (m_questions.front()) {
    case Question::Verdict:
        return ask(&Findings::outcome, [](const Grid& givens, Stop stop) {
            return solveWithin(givens, guessesToSolve(givens), stop);
        });
    case Question::Candidates:
        return ask(&Findings::candidates,
                   [](const Grid& givens, Stop stop) { return trueCandidates(givens, stop); });
    case Question::Count:
        return ask(&Findings::count, [](const Grid& givens, Stop stop) {
            return static_cast<int>(countSolutions(givens, Findings::manySolutions, stop));
        });
    case Question::Diagnosis:
        return ask(&Findings::diagnosis, [solution](const Grid& givens, Stop stop) {
            return diagnose(givens, solution, stop);
        });
    case Question::Level:
        return ask(&Findings::assessment,
                   [](const Grid& givens, Stop stop) { return assess(givens, stop); });
    case Question::Needless:
        return ask(&Findings::needless, [solution](const Grid& givens, Stop stop) {
            return needlessParts(givens, solution, stop);
        });
    case Question::Clash:
        return ask(&Findings::clashing,
                   [](const Grid& givens, Stop stop) { return clashingParts(givens, stop); });
    }
}

void DraftCheck::queueByVerdict()
{
    const auto queueIf = [this](bool isWanted, Question question) {
        if (isWanted)
            m_questions.push_back(question);
    };
    const bool hasOne = m_findings.has(Verdict::Unique);
    const bool hasSeveral = m_findings.has(Verdict::Several);
    queueIf(m_findings.has(Verdict::None), Question::Clash);
    queueIf((hasOne || hasSeveral) && m_request.wantsCandidates, Question::Candidates);
    queueIf(hasSeveral, Question::Count);
    queueIf(hasSeveral && m_request.wantsDiagnosis, Question::Diagnosis);
    queueIf(hasOne, Question::Level);
    queueIf(hasOne, Question::Needless);
}

} // namespace ninefold
