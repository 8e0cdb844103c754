#pragma once

#include <QCoreApplication>
#include <QTimer>

namespace ninefold {

struct Session;

/// Says what the player did not ask for: that a new day's puzzles are waiting, and the rules of
/// a kind of puzzle that is new to them.
class Reminders : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Reminders)

public:
    explicit Reminders(Session& session);

    /// It waits for a quiet moment at the board, and looks for one every minute. A day that
    /// the player has seen on the Today page needs no reminder.
    void remindOfDaily();
    /// Of the puzzle at the board.
    void stateRules();

private:
    void remindOfRules();

    Session& m_session;
    QTimer m_minute;
};

} // namespace ninefold
