#include "game/statistics.h"

#include "core/any_mix.h"

#include <algorithm>

namespace ninefold {

std::optional<Play> playOf(const Game& game, PuzzleKind kind)
{
    if ((!game.level && !kind.isAsDrawn) || game.origin == Origin::Practice)
        return std::nullopt;
    return Play{game.level, game.win, game.origin, game.startedOn,
                game.hints, game.id,  game.title,  kind};
}

bool countsForBestTime(Origin origin, const Win& win)
{
    return !win.assisted && (origin == Origin::Generated || origin == Origin::Daily);
}

Statistics statisticsOf(std::span<const Play> plays, PuzzleKind kind, Level level)
{
    Statistics statistics;
    for (const Play& play : plays) {
        if (choiceFor(play.kind) != choiceFor(kind) || play.level != level)
            continue;
        ++statistics.played;
        if (!play.win)
            continue;
        ++statistics.solved;
        if (countsForBestTime(play.origin, *play.win))
            statistics.timed.push_back(*play.win);
    }
    if (!statistics.timed.empty()) {
        statistics.best = std::ranges::min(statistics.timed, {}, &Win::time).time;
        statistics.median = medianTimeOf(statistics.timed);
    }
    return statistics;
}

Duration medianTimeOf(std::span<const Win> wins)
{
    std::vector sorted(wins.begin(), wins.end());
    std::ranges::sort(sorted, {}, &Win::time);
    return (sorted[(sorted.size() - 1) / 2].time + sorted[sorted.size() / 2].time) / 2;
}

Streak DailyCalendar::streak(Day today) const
{
    constexpr std::chrono::days oneDay(1);
    // Time zones span 26 hours, so a journey west can set the date back this far.
    constexpr std::chrono::days furthestAhead(2);
    Streak streak;
    int run = 0;
    for (const Day day : m_solved) {
        run = isSolved(day - oneDay) ? run + 1 : 1;
        streak.best = std::max(streak.best, run);
        if (day >= today - oneDay && day <= today + furthestAhead)
            streak.current = std::max(streak.current, run);
    }
    return streak;
}

} // namespace ninefold
