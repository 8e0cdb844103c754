#pragma once

#include "game/game.h"

#include <QObject>

#include <optional>

namespace ninefold {

struct Session;

struct WinSummary {
    Duration time{};
    /// At this level, this game included.
    std::optional<Duration> best;
    /// It beat an earlier time.
    bool isRecord = false;
    /// Days in a row: of daily puzzles after one of those, or else of wins at this level.
    int streak = 0;
    int hints = 0;
    int mistakes = 0;
    bool assisted = false;
    /// It was opened from the history, and the way on is back to the game that it interrupted.
    bool leadsBack = false;

    bool operator==(const WinSummary&) const = default;
};

/// The end of a game: how it went, and the way on to the next.
class Finish : public QObject {
    Q_OBJECT

public:
    explicit Finish(Session& session);

    /// Set while the board stands solved by the player.
    [[nodiscard]] const std::optional<WinSummary>& summary() const { return m_summary; }
    void next();
    /// Brings a solved game back to the board.
    void revisit(GameId id);

signals:
    void summaryChanged();
    void nextPuzzleWanted();
    void replayWanted();

private:
    void follow();
    void sayComplete(const QString& title, const QString& body);

    Session& m_session;
    std::optional<WinSummary> m_summary;
    /// The game that `revisit` last opened, and the unfinished one that was at the board before.
    std::optional<GameId> m_revisited;
    std::optional<GameId> m_interrupted;
};

} // namespace ninefold
