#pragma once

#include "game/game.h"

#include <QDate>

#include <optional>

namespace ninefold {

[[nodiscard]] QDate toDate(Day day);
[[nodiscard]] Day toDay(QDate date);

/// How many days a `Qt::DayOfWeek` comes after the one on which the desktop begins its week.
[[nodiscard]] int daysIntoWeek(int dayOfWeek);

[[nodiscard]] Day today();
/// Lets a test choose the date. With nothing, today() follows the system's clock again.
void setToday(std::optional<Day> day);

} // namespace ninefold
