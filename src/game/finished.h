#pragma once

#include "game/game.h"

namespace ninefold {

/// The cells of each house and each digit that the last move has finished by writing in it, or the
/// whole board once that is solved. Finished means full with no clash, so it gives nothing away.
/// Only the player's own move or an applied hint finishes anything.
[[nodiscard]] CellSet finishedByLastMove(const Game& game);

/// The empty cells, less those in the margin of a board that is played as drawn.
[[nodiscard]] CellSet cellsToGo(const Position& position);

} // namespace ninefold
