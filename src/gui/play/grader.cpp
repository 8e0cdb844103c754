#include "gui/play/grader.h"

#include "gui/session/session.h"
#include "logic/grading.h"
#include "text/teaching/explain.h"

namespace ninefold {
namespace {

/// A classic puzzle has a rating, whatever words came with it.
Grid bareGivensOf(const Document& document)
{
    return Puzzle(document.game().givens).bare().givens();
}

} // namespace

Grader::Grader(Session& session)
    : m_session(session),
      m_solving(std::chrono::seconds(1), [&session] { session.changes.announce(); })
{
    connect(&session.document, &Document::opened, this, &Grader::solve);
    // Check or a hint may have finished the search that was stopped here.
    connect(&session.document, &Document::positionChanged, this, [this] {
        if (const auto key = m_session.document.answerKey();
            !m_verdict && !isSolving() && key->ifMade())
            solve();
    });
}

void Grader::solve()
{
    m_verdict.reset();
    m_rating.reset();
    m_isSuspended = m_warnsOfNoSolution = false;
    m_grading.cancel();
    if (m_session.document.position().layout().isAsDrawn())
        return m_solving.cancel();
    m_solving.start(
        [lazy = m_session.document.answerKey()](const std::stop_token& stop) {
            const AnswerKey* key = lazy->get(stop);
            return lazy->isGivenUp() ? std::nullopt
                                     : std::optional(key ? key->verdict() : Verdict::None);
        },
        [this](std::optional<Verdict> verdict) { takeVerdict(verdict); });
}

void Grader::dismiss()
{
    m_warnsOfNoSolution = false;
    if (m_solving.isSlow())
        m_solving.cancel();
    m_session.changes.announce();
}

void Grader::suspend()
{
    if (m_session.document.answerKey()->isSettled())
        return;
    m_isSuspended = isSolving();
    m_solving.cancel();
}

void Grader::resume()
{
    if (m_isSuspended)
        solve();
}

QString Grader::caveat() const
{
    if (const Layout& layout = m_session.document.position().layout(); layout.isAsDrawn())
        return layout.storedSolution() ? QString() : tr("No stored solution");
    if (m_verdict == Verdict::Several)
        return tr("Several solutions");
    if (m_verdict == Verdict::None)
        return tr("No solution");
    if (m_solving.isSlow())
        return tr("Checking…");
    return m_verdict || isSolving() ? QString() : tr("Not checked");
}

std::optional<Message> Grader::card()
{
    if (m_warnsOfNoSolution) {
        Message warning = m_session.imports.withoutSolution();
        warning.close = [this] { dismiss(); };
        return warning;
    }
    if (!m_solving.isSlow())
        return std::nullopt;
    return Message{.title = tr("Checking the puzzle…"),
                   .body = tr("This one takes a while. You can start playing."),
                   .choices = {{tr("Stop"), [this] { dismiss(); }}}};
}

Message Grader::withoutKey(const LazyAnswerKey& key)
{
    const Frame frame =
        explain(key.isGivenUp() ? NoStep::TooHardToCheck : NoStep::NoSolution).stages.front();
    return {key.isGivenUp() ? Message::Tone::Advice : Message::Tone::Bad, frame.title, frame.text};
}

void Grader::takeVerdict(std::optional<Verdict> verdict)
{
    const Changes::Batch batch(m_session.changes);
    m_verdict = verdict;
    m_session.checker.watch();
    if (!verdict) {
        m_session.notices.say(withoutKey(*m_session.document.answerKey()));
    } else if (verdict == Verdict::None) {
        const bool isTakenBack = m_session.imports.takeBackUnsolvable();
        m_warnsOfNoSolution = !isTakenBack;
    } else if (verdict == Verdict::Unique) {
        grade();
    } else if (!m_session.document.position().digits().isFull()) {
        m_session.notices.say({Message::Tone::Advice, tr("This puzzle has several solutions"),
                               tr("Logic alone will not finish it. You can still play: any "
                                  "grid that follows the rules wins.")});
    }
}

void Grader::grade()
{
    m_grading.start(
        [givens = bareGivensOf(m_session.document)](const std::stop_token& stop) {
            return levelOf(givens, Level::Master, stop).value_or(Level::Extreme);
        },
        [this](Level level) {
            m_session.document.setLevel(level);
            rate();
        });
}

void Grader::rate()
{
    m_grading.start([givens = bareGivensOf(m_session.document)](
                        const std::stop_token& stop) { return ratingOf(givens, stop); },
                    [this](std::optional<Rating> rating) {
                        m_rating = rating;
                        m_session.changes.announce();
                    });
}

} // namespace ninefold
