#pragma once

#include "gui/cards/shelf.h"

namespace ninefold {

struct Session;

[[nodiscard]] Shelf solvedGames(Session& session);
/// The game at the board is not among them, so the first is the one played before it.
[[nodiscard]] Shelf unfinishedGames(Session& session);

} // namespace ninefold
