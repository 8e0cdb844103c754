#pragma once

#include "game/encounter.h"

#include <vector>

/// What happened in games: the tables `moves`, `journal` and `encounters`.
namespace ninefold {

class Database;

namespace rows {

/// These two fill in a game that has its id and givens. The first throws `BadRow`.
void readMoves(Database& database, Game& game);
/// A journal that makes no sense is left out: the game can do without it.
void readJournal(Database& database, Game& game);

/// Writes the moves and the journal where they differ from those of `stored`, which may be null.
void writeHistory(Database& database, const Game& game, const Game* stored);
void eraseHistory(Database& database, GameId id);

void writeEncounter(Database& database, const Encounter& encounter);
/// The oldest first.
[[nodiscard]] std::vector<Encounter> encounters(Database& database);

} // namespace rows
} // namespace ninefold
