#pragma once

#include "storage/game_rows.h"

namespace ninefold {

/// Whether anything but the clock and the result differs.
[[nodiscard]] bool wasPlayedSince(const Game& game, const StoredGame& baseline);

/// Writes a game without undoing what other windows have done to it since `baseline`, which is
/// the game as this window last read or wrote it, or null. The clock and the help taken never go
/// back, and the first win stays. Where both have played, the game forks and gets a new id.
/// Returns the new baseline.
[[nodiscard]] StoredGame mergeGame(Database& database, Game game, const StoredGame* baseline);

} // namespace ninefold
