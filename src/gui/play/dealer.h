#pragma once

#include "game/game.h"
#include "gui/play/puzzle_supply.h"
#include "logic/technique.h"

namespace ninefold {

struct Session;

/// Puts Ninefold's own puzzles on the board: new, daily and practice ones.
class Dealer : public QObject {
    Q_OBJECT

public:
    explicit Dealer(Session& session);

    /// The last game or, failing that, an Easy one. It is at the board on return.
    void openFirstGame();
    /// At the level last chosen.
    void dealNext();
    void deal(Level level);
    /// Resumes it where it was begun already.
    void dealDaily(Level level, Day day);
    void dealPractice(Technique technique);

private:
    void play(const Grid& givens, Level level, Origin origin, Day day);
    void wait();
    void stopWaiting();

    Session& m_session;
    PuzzleSupply m_supply;
    std::optional<Level> m_awaited;
    BackgroundJob m_job;
};

} // namespace ninefold
