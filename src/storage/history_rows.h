#pragma once

#include "game/encounter.h"

#include <set>
#include <span>
#include <vector>

/// What happened in games: the tables `moves`, `journal` and `encounters`.
namespace ninefold {

class Database;

namespace rows {

/// Fills in the moves of a game that has its id and givens. Throws `BadRow`.
void readMoves(Database& database, Game& game);
/// Fills in the journal of a game whose moves are made, and returns whether it was whole. Rows that
/// make no sense are passed over, and a last entry makes up for them.
[[nodiscard]] bool readJournal(Database& database, Game& game);

/// Writes `news`, the end of the game's journal, and the moves that it made. It only adds to the
/// stored journal, so rows that cannot be read and other windows' hints stay.
void appendHistory(Database& database, GameId id, const Game& game,
                   std::span<const JournalEntry> news);
void eraseHistory(Database& database, GameId id);

/// Notes what the hints among the entries taught.
void writeHints(Database& database, GameId id, std::span<const JournalEntry> entries);
void writeEncounter(Database& database, const Encounter& encounter);
/// The oldest first. The games of rows that make no sense are added to `gapped`.
[[nodiscard]] std::vector<Encounter> encounters(Database& database, std::set<GameId>& gapped);

} // namespace rows
} // namespace ninefold
