#include "storage/days.h"

#include <QLocale>

namespace ninefold {
namespace {

std::optional<Day> chosenToday;

} // namespace

QDate toDate(Day day)
{
    return QDate(1970, 1, 1).addDays(day.time_since_epoch().count());
}

Day toDay(QDate date)
{
    return Day(std::chrono::days(QDate(1970, 1, 1).daysTo(date)));
}

int daysIntoWeek(int dayOfWeek)
{
    constexpr int weekLength = 7;
    return (dayOfWeek - QLocale::system().firstDayOfWeek() + weekLength) % weekLength;
}

Day today()
{
    return chosenToday.value_or(toDay(QDate::currentDate()));
}

void setToday(std::optional<Day> day)
{
    chosenToday = day;
}

} // namespace ninefold
