#pragma once

#include "game/statistics.h"
#include "storage/puzzle_set.h"

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

/// Games as rows of the table `games`. What only reads works on a file of any version.
namespace ninefold {

class Database;

/// Rises whenever a game's moves or journal change, so a window can tell that another one played on
/// it.
enum class Revision : std::int64_t {};

struct StoredGame {
    Game game;
    Revision revision{};
};

/// Games whose rows make no sense. A reader leaves the rows alone, adds the id here and goes on.
using SkippedGames = std::set<GameId>;

struct ShelfEntry {
    GameId id{};
    PuzzleKind kind;

    bool operator==(const ShelfEntry&) const = default;
};

namespace rows {

[[nodiscard]] std::optional<StoredGame> read(Database& database, GameId id, SkippedGames& skipped);
[[nodiscard]] std::optional<Revision> revisionOf(Database& database, GameId id);
/// The game and those that it forked from or into, without their givens and moves.
[[nodiscard]] std::vector<Game> family(Database& database, GameId id);

/// Makes it the most recent game. `stored` is known to be there already, and may be null.
void write(Database& database, const Game& game, Revision revision, const Game* stored);
/// Writes only whether help was taken, and how much.
void writeHelp(Database& database, const Game& game);
void markAsFork(Database& database, GameId fork, GameId parent);
/// Removes the moves and the title, and keeps what the statistics count.
void retire(Database& database, GameId id);
void erase(Database& database, GameId id);

// Each of these three finds the most recent game that can be read.
[[nodiscard]] std::optional<GameId> latest(Database& database, SkippedGames& skipped);
[[nodiscard]] std::optional<GameId> daily(Database& database, Level level, Day day,
                                          SkippedGames& skipped);
[[nodiscard]] std::optional<GameId> unfinishedWith(Database& database, const Grid& givens,
                                                   SkippedGames& skipped);

/// The most recent first.
[[nodiscard]] std::vector<ShelfEntry> unfinished(Database& database);
/// One for each family, with the wins in their order.
[[nodiscard]] std::vector<Play> plays(Database& database, SkippedGames& skipped);
[[nodiscard]] PuzzleSet solvedPuzzles(Database& database);

} // namespace rows
} // namespace ninefold
