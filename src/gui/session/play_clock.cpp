#include "gui/session/play_clock.h"

#include "gui/session/document.h"

namespace ninefold {

using namespace std::chrono_literals;

Duration Stopwatch::lap(Instant now)
{
    constexpr std::chrono::seconds longestGap(4);
    if (!m_lastRead)
        return {};
    const auto gap = std::chrono::floor<Duration>(now - *m_lastRead);
    // Adding the gap, rather than taking `now`, carries the fraction of a millisecond over.
    *m_lastRead += gap;
    return gap > longestGap ? Duration() : gap;
}

PlayClock::PlayClock(Document& document) : m_document(document)
{
    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, &PlayClock::startOrStop);
    connect(&document, &Document::aboutToChange, this, &PlayClock::catchUp);
    connect(&document, &Document::positionChanged, this, &PlayClock::startOrStop);
    connect(&document, &Document::opened, this, [this] { m_stopwatch.stop(); });
}

void PlayClock::setAllowed(bool allowed)
{
    if (std::exchange(m_isAllowed, allowed) != allowed)
        startOrStop();
}

void PlayClock::setOutOfView(bool outOfView)
{
    m_isOutOfView = outOfView;
    startOrStop();
}

void PlayClock::setTimeSource(std::function<Stopwatch::Instant()> now)
{
    m_stopwatch.stop();
    m_now = std::move(now);
    startOrStop();
}

void PlayClock::catchUp()
{
    m_document.addTime(m_stopwatch.lap(m_now()));
}

Duration PlayClock::shownTime() const
{
    const Game& game = m_document.game();
    return game.win && m_document.isComplete() ? game.win->time : game.elapsed;
}

void PlayClock::startOrStop()
{
    catchUp();
    if (!m_isAllowed || m_isOutOfView || m_document.isComplete()) {
        m_stopwatch.stop();
        m_tick.stop();
        return;
    }
    if (!m_stopwatch.isRunning())
        m_stopwatch.start(m_now());
    // Wakes just after the next whole second, so that the display never skips one.
    m_tick.start(1002ms - m_document.game().elapsed % 1s);
}

QString clockText(Duration time)
{
    const std::chrono::hh_mm_ss parts(time);
    const auto padded = [](auto part) {
        return QString::number(part.count()).rightJustified(2, '0');
    };
    if (time < 1h)
        return QString::number(parts.minutes().count()) + ':' + padded(parts.seconds());
    return QString::number(parts.hours().count()) + ':' + padded(parts.minutes()) + ':'
           + padded(parts.seconds());
}

} // namespace ninefold
