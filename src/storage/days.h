#pragma once

#include "game/game.h"

#include <QDate>

namespace ninefold {

[[nodiscard]] inline QDate toDate(Day day)
{
    return QDate(1970, 1, 1).addDays(day.time_since_epoch().count());
}

[[nodiscard]] inline Day toDay(QDate date)
{
    return Day(std::chrono::days(QDate(1970, 1, 1).daysTo(date)));
}

[[nodiscard]] inline Day today()
{
    return toDay(QDate::currentDate());
}

} // namespace ninefold
