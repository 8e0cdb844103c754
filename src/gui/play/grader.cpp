#include "gui/play/grader.h"

#include "gui/play/session.h"
#include "logic/grading.h"

namespace ninefold {

Grader::Grader(Session& session) : m_session(session)
{
    m_patience.setInterval(std::chrono::seconds(1));
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &Grader::saySolving);
    connect(&session.document, &Document::opened, this, &Grader::solve);
}

void Grader::solve()
{
    m_verdict.reset();
    m_rating.reset();
    m_patience.start();
    m_job.start(
        [lazy = m_session.document.answerKey()](const std::stop_token& stop) {
            const AnswerKey* key = lazy->get(stop);
            return key ? key->verdict() : Verdict::None;
        },
        [this](Verdict verdict) { takeVerdict(verdict); });
    emit graded();
}

void Grader::saySolving()
{
    if (!isSolving() || m_session.messages.current())
        return;
    const auto cancel = [this] {
        m_job.cancel();
        m_session.messages.withdraw(this);
    };
    m_session.messages.say(this, {.title = tr("Checking the puzzle…"),
                                  .body = tr("This one takes a while. You can start playing."),
                                  .choices = {{tr("Cancel"), cancel}}});
}

void Grader::takeVerdict(Verdict verdict)
{
    m_verdict = verdict;
    m_session.messages.withdraw(this);
    emit graded();
    if (verdict == Verdict::None) {
        emit foundNoSolution();
    } else if (verdict == Verdict::Unique) {
        grade();
    } else if (!m_session.document.position().digits().isFull()) {
        m_session.messages.say(this,
                               {Message::Tone::Advice, tr("This puzzle has several solutions"),
                                tr("Logic alone will not finish it. You can still play: any "
                                   "grid that follows the rules wins.")});
    }
}

void Grader::grade()
{
    m_job.start(
        [givens = m_session.document.game().givens](const std::stop_token& stop) {
            return levelOf(givens, Level::Master, stop).value_or(Level::Extreme);
        },
        [this](Level level) {
            m_session.document.setLevel(level);
            emit graded();
            rate();
        });
}

void Grader::rate()
{
    m_job.start([givens = m_session.document.game().givens](
                    const std::stop_token& stop) { return ratingOf(givens, stop); },
                [this](std::optional<Rating> rating) {
                    m_rating = rating;
                    emit graded();
                });
}

} // namespace ninefold
