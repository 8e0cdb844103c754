#pragma once

#include "core/grid.h"
#include "logic/technique.h"

#include <optional>
#include <stop_token>

namespace ninefold {

class CandidateBoard;

/// The level of the hardest step on the easiest path, found much faster than the path.
/// The puzzle must have exactly one solution. All that Master cannot finish is Extreme.
[[nodiscard]] Level levelOf(const Grid& puzzle);

/// The same, but nothing for a puzzle above `cap`, whose harder techniques are never tried, for
/// one that even the forcing chains cannot finish, and when stopped.
[[nodiscard]] std::optional<Level> levelOf(const Grid& puzzle, Level cap,
                                           const std::stop_token& stop = {});

/// Takes the board along the easiest path with the techniques up to `cap`, or Master if that is
/// lower, without recording steps. Returns the highest level used. From Expert on, the givens must
/// have exactly one solution.
Level advance(CandidateBoard& board, Level cap, const std::stop_token& stop = {});

/// Takes steps of the techniques, in any order, until none is left. Unless none of them
/// `needsUniqueness`, the givens must have exactly one solution.
void exhaust(CandidateBoard& board, TechniqueSet techniques, const std::stop_token& stop);

} // namespace ninefold
