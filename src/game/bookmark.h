#pragma once

#include "core/candidate.h"
#include "game/game.h"

#include <optional>

/// A bookmark is set and dropped by moves, so it is undone and saved with them.
namespace ninefold {

/// The position in which the bookmark was set, while one is set.
[[nodiscard]] std::optional<Position> bookmarkOf(const Game& game);

/// The cells whose entries were made since the bookmark.
[[nodiscard]] CellSet triedCells(const Position& bookmark, const Position& position);

/// The entry that the line being tried began with.
[[nodiscard]] std::optional<Candidate> firstTried(const Game& game);

} // namespace ninefold
