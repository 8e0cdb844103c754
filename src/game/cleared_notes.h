#pragma once

#include "game/game.h"

namespace ninefold {

/// Where `next` takes a digit off the game's board, the notes that this digit had cleared are
/// written again, so that a slip costs none. A cell whose notes were erased since stays bare.
[[nodiscard]] Position withClearedNotesBack(Position next, const Game& game);

} // namespace ninefold
