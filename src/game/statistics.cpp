#include "game/statistics.h"

#include <algorithm>
#include <set>

namespace ninefold {
namespace {

Duration medianOf(std::vector<Duration> times)
{
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

int streakOf(const std::set<Day>& days, Day today)
{
    constexpr std::chrono::days oneDay(1);
    int streak = 0;
    for (Day day = days.contains(today) ? today : today - oneDay; days.contains(day); day -= oneDay)
        ++streak;
    return streak;
}

} // namespace

Statistics statisticsOf(std::span<const Play> plays, Level level, Day today)
{
    Statistics statistics;
    std::set<Day> winningDays;
    for (const Play& play : plays) {
        if (play.level != level)
            continue;
        ++statistics.played;
        if (!play.win)
            continue;
        winningDays.insert(play.win->day);
        if (play.win->assisted)
            ++statistics.solvedWithHelp;
        else
            statistics.times.push_back(play.win->time);
    }
    if (!statistics.times.empty()) {
        statistics.best = std::ranges::min(statistics.times);
        statistics.median = medianOf(statistics.times);
    }
    statistics.streak = streakOf(winningDays, today);
    return statistics;
}

} // namespace ninefold
