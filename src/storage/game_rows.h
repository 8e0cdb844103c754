#pragma once

#include "game/statistics.h"

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

/// Games as rows of the tables `games` and `moves`: all the SQL that knows their columns.
namespace ninefold {

class Database;

/// Rises whenever a game's moves change, so a window can tell that another one played on it.
enum class Revision : std::int64_t {};

struct StoredGame {
    Game game;
    Revision revision{};
};

namespace rows {

[[nodiscard]] std::optional<StoredGame> read(Database& database, GameId id);
[[nodiscard]] std::optional<Revision> revisionOf(Database& database, GameId id);
/// Makes it the most recent game. The first `movesStored` moves are known to be there already.
void write(Database& database, const Game& game, Revision revision, std::size_t movesStored);
/// Removes the moves and the title, and keeps what the statistics count.
void retire(Database& database, GameId id);
void erase(Database& database, GameId id);

[[nodiscard]] std::optional<GameId> latest(Database& database);
[[nodiscard]] std::optional<GameId> daily(Database& database, Level level, Day day);
/// The most recent first.
[[nodiscard]] std::vector<GameId> unfinished(Database& database);
/// The oldest first.
[[nodiscard]] std::vector<Play> plays(Database& database);
[[nodiscard]] std::set<Grid> solvedPuzzles(Database& database);

} // namespace rows
} // namespace ninefold
