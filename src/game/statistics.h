#pragma once

#include "game/game.h"

#include <optional>
#include <span>
#include <vector>

namespace ninefold {

/// What the statistics know of a game in which a move was made.
struct Play {
    Level level = Level::Easy;
    std::optional<Win> win;
};

struct Statistics {
    int played = 0;
    /// Unassisted wins, oldest first. Only these count for the best and the median time.
    std::vector<Duration> times;
    int solvedWithHelp = 0;
    std::optional<Duration> best;
    std::optional<Duration> median;
    /// Days in a row with a win, up to today; today's may still be to come.
    int streak = 0;
};

/// `plays` come oldest first.
[[nodiscard]] Statistics statisticsOf(std::span<const Play> plays, Level level, Day today);

} // namespace ninefold
