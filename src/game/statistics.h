#pragma once

#include "game/game.h"

#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace ninefold {

/// What the statistics know of a game in which a move was made.
struct Play {
    /// Nothing for a puzzle that is played as drawn.
    std::optional<Level> level;
    std::optional<Win> win;
    Origin origin = Origin::Generated;
    Day startedOn;
    int hints = 0;
    GameId id{};
    std::string title;
    PuzzleKind kind;
};

/// Nothing for a practice position, or a puzzle that should have a level and has none. The givens
/// are not looked at.
[[nodiscard]] std::optional<Play> playOf(const Game& game, PuzzleKind kind);

/// Only a puzzle that Ninefold dealt, solved without help, is a fair measure of its level.
[[nodiscard]] bool countsForBestTime(Origin origin, const Win& win);

/// Lengths of runs of days.
struct Streak {
    /// Up to today, which may still be to come.
    int current = 0;
    int best = 0;

    bool operator==(const Streak&) const = default;
};

/// Of one kind and level.
struct Statistics {
    int played = 0;
    int solved = 0;
    /// The wins that count for the best and the median, oldest first.
    std::vector<Win> timed;
    std::optional<Duration> best;
    std::optional<Duration> median;
};

/// `plays` come oldest first.
[[nodiscard]] Statistics statisticsOf(std::span<const Play> plays, PuzzleKind kind, Level level);
/// There must be at least one.
[[nodiscard]] Duration medianTimeOf(std::span<const Win> wins);

/// The daily puzzles that have been solved. A win counts for the puzzle's own date, whenever and
/// wherever it was played, so a missed day can be made up and no time zone can move a solved one.
class DailyCalendar {
public:
    explicit DailyCalendar(std::set<Day> solved = {}) : m_solved(std::move(solved)) {}

    /// Any of its puzzles, with or without help.
    [[nodiscard]] bool isSolved(Day day) const { return m_solved.contains(day); }
    [[nodiscard]] Streak streak(Day today) const;

private:
    std::set<Day> m_solved;
};

} // namespace ninefold
