#pragma once

#include "game/game.h"

#include <QTimer>

namespace ninefold {

struct Session;

/// Says, once on each new day, that its daily puzzle is waiting.
class DailyReminder : public QObject {
    Q_OBJECT

public:
    explicit DailyReminder(Session& session);

    /// It never interrupts another message, and tries again a minute later.
    void remindIfDue();

signals:
    void dailyWanted(ninefold::Level level, ninefold::Day day);

private:
    Session& m_session;
    QTimer m_minute;
};

} // namespace ninefold
