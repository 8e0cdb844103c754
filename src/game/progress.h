#pragma once

#include "game/statistics.h"

#include <map>
#include <variant>

/// What a player has achieved, read from their plays. The wins among those come oldest first.
namespace ninefold {

/// By the day on which they were won.
[[nodiscard]] std::map<Day, int> winsByDay(std::span<const Play> plays);

inline constexpr int winsThatSetTheLevel = 20;

/// The hardest level that was solved without help among the latest wins, or else Easy.
[[nodiscard]] Level levelNow(std::span<const Play> plays);

/// How the latest times compare with those before them.
struct Trend {
    static constexpr std::size_t latestTimes = 5;

    /// The median of the latest times.
    Duration lately{};
    /// The median of the others. Nothing until there are as many of them.
    std::optional<Duration> before;
};

/// Nothing until there are enough times to speak of "lately".
[[nodiscard]] std::optional<Trend> trendOf(std::span<const Win> wins);

struct PuzzlesSolved {
    int count = 0;

    auto operator<=>(const PuzzlesSolved&) const = default;
};

/// Of daily puzzles, as the streak counts them.
struct DaysInARow {
    int count = 0;

    auto operator<=>(const DaysInARow&) const = default;
};

/// A level or a rule stands for the first win with it.
using Feat = std::variant<PuzzlesSolved, DaysInARow, Level, Rule>;

struct Milestone {
    Feat feat;
    Day day;

    bool operator==(const Milestone&) const = default;
};

/// The oldest first. Wins with help count.
[[nodiscard]] std::vector<Milestone> milestonesOf(std::span<const Play> plays);
/// The next of each sort of feat, where one is left.
[[nodiscard]] std::vector<Feat> featsAhead(std::span<const Milestone> reached);

} // namespace ninefold
