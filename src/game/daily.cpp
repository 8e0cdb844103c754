#include "game/daily.h"

namespace ninefold {

DailyCalendar::DailyCalendar(std::span<const Play> plays)
{
    for (const Play& play : plays) {
        if (play.origin == Origin::Daily && play.win)
            m_solved.insert(play.startedOn);
    }
}

} // namespace ninefold
