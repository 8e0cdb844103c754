#pragma once

#include "core/daily.h"
#include "storage/game_rows.h"

/// The table `dailies`, and the games that were played on its puzzles.
namespace ninefold {

/// A daily puzzle as it was first shown or dealt.
struct DealtDaily {
    Grid givens;
    Level level = Level::Easy;

    bool operator==(const DealtDaily&) const = default;
};

struct DailyRecord {
    DealtDaily puzzle;
    /// The most recent one that can be read.
    std::optional<Game> game{};
    /// It outlasts the game.
    std::optional<Win> win{};
};

namespace rows {

/// Nothing where there is no row, or it cannot be read.
[[nodiscard]] std::optional<DealtDaily> readDaily(Database& database, Daily daily);
/// A row that can be read stays as it is.
void writeDaily(Database& database, Daily daily, const DealtDaily& puzzle);
/// Games belong to a daily by their date and their puzzle, since the grader may change their level.
void addGamesTo(DailyRecord& record, Database& database, Day day, SkippedGames& skipped);
/// The dates of the daily puzzles that were won.
[[nodiscard]] std::set<Day> solvedDays(Database& database);

} // namespace rows
} // namespace ninefold
