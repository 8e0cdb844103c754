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
    [[nodiscard]] Deal lastDeal() const;
    /// Repeats the last deal.
    void dealNext();
    /// Another puzzle like the one at the board.
    void dealAlike();
    void deal(Deal wanted);
    /// Resumes it where it was begun already.
    void dealDaily(Level level, Day day);
    void dealPractice(Technique technique);
    /// Goes back to the game that practice interrupted.
    void endPractice();

    [[nodiscard]] bool isBusy() const { return m_awaited || m_job.isRunning(); }

private:
    void play(const Grid& givens, Level level, Origin origin, Day day);
    void wait();
    void stopWaiting();

    Session& m_session;
    PuzzleSupply m_supply;
    std::optional<Deal> m_awaited;
    Game m_beforePractice;
    BackgroundJob m_job;
};

} // namespace ninefold
