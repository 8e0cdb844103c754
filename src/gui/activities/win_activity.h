#pragma once

#include "gui/activities/activity.h"
#include "gui/course/ending.h"
#include "gui/play/daily_status.h"

#include <QCoreApplication>

namespace ninefold {

/// The end of a game: a clean board, how it went, and the way on. A board that was completed by
/// Show Solution, or that came complete, is no win, and has only the way on.
class WinActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::WinActivity)

public:
    explicit WinActivity(Session& session) : Activity(session, Kind::Win) {}

    void present(Display& display) override;
    bool handle(Command command) override;
    [[nodiscard]] Permits forbidden() const override
    {
        return ~Permits{Permit::Undo, Permit::Replay};
    }

protected:
    void enter() override;

private:
    void readFigures();
    [[nodiscard]] bool isWon() const;
    [[nodiscard]] WinSummary summary();
    [[nodiscard]] Message::Choice wayOn();
    void goOn();
    void copyResult();

    /// It speaks for the puzzle of an exercise.
    std::optional<Ending> m_ending;
    bool m_needsFigures = false;
    /// At this kind and level, this game included.
    std::optional<Duration> m_best;
    /// It beat an earlier time today.
    bool m_isRecord = false;
    /// Days in a row with a solved daily puzzle.
    int m_streak = 0;
    /// After a daily puzzle, the next of its day that is still to solve.
    std::optional<DailyStatus> m_nextDaily;
};

} // namespace ninefold
