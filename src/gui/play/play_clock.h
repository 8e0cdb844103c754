#pragma once

#include "game/stopwatch.h"

#include <QTimer>

namespace ninefold {

class Document;

/// Adds playing time to the document while the board is in view and unfinished.
class PlayClock : public QObject {
    Q_OBJECT

public:
    explicit PlayClock(Document& document);

    /// By the player, or by the window being minimized.
    [[nodiscard]] bool isPaused() const { return m_paused || m_minimized; }
    void setPaused(bool paused);
    void setMinimized(bool minimized);

    /// Brings the document's time up to this instant.
    void catchUp();
    /// On a solved board, the time of the win.
    [[nodiscard]] Duration shownTime() const;

signals:
    void pausedChanged();

private:
    void changeReason(bool& reason, bool value);
    void startOrStop();

    Document& m_document;
    Stopwatch m_stopwatch;
    QTimer m_tick;
    bool m_paused = false;
    bool m_minimized = false;
};

/// "4:12" or "1:04:12"
[[nodiscard]] QString clockText(Duration time);

} // namespace ninefold
