#pragma once

#include "game/journal.h"

#include <QTimer>

#include <functional>

namespace ninefold {

class Document;

/// Counts playing time. It reads a steady clock, so setting the system's time does nothing, and
/// it is advanced about once a second, so a long gap means that the machine was asleep.
class Stopwatch {
public:
    using Instant = std::chrono::steady_clock::time_point;

    void start(Instant now) { m_lastRead = now; }
    void stop() { m_lastRead.reset(); }
    [[nodiscard]] bool isRunning() const { return m_lastRead.has_value(); }

    /// The time played since the last call, or since the start.
    [[nodiscard]] Duration lap(Instant now);

private:
    std::optional<Instant> m_lastRead;
};

/// Adds playing time to the document while the board is in view and unfinished.
class PlayClock : public QObject {
public:
    explicit PlayClock(Document& document);

    /// Whether the activities and the page let the time count.
    void setAllowed(bool allowed);
    /// Whether the window is minimized, or behind one of its dialogs.
    void setOutOfView(bool outOfView);
    /// Lets a test stop time, or set its pace.
    void setTimeSource(std::function<Stopwatch::Instant()> now);

    /// Brings the document's time up to this instant.
    void catchUp();
    /// On a solved board, the time of the win.
    [[nodiscard]] Duration shownTime() const;

private:
    void startOrStop();

    Document& m_document;
    std::function<Stopwatch::Instant()> m_now = std::chrono::steady_clock::now;
    Stopwatch m_stopwatch;
    QTimer m_tick;
    bool m_isAllowed = true;
    bool m_isOutOfView = false;
};

/// "4:12" or "1:04:12"
[[nodiscard]] QString clockText(Duration time);

} // namespace ninefold
