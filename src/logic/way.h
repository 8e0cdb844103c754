#pragma once

#include "logic/trail.h"

// The short way to a digit. No step of it can be left out, and none is above the level of the
// board's givens, unless the techniques of that level find no digit from here.

namespace ninefold {

/// The way of least effort that the search finds, to any digit. Where no digit can be reached it
/// has all the steps that there are, and places nothing. Empty where there is no step, or if
/// stopped.
[[nodiscard]] Way findWay(const CandidateBoard& board, const SearchOptions& options = {});

/// A way to the digit of one cell, with no other digit placed first. Empty if it would take
/// `tooMuch`.
[[nodiscard]] Way findWayTo(Cell cell, Effort tooMuch, const CandidateBoard& board,
                            const SearchOptions& options = {});

/// The sum of the efforts of its steps.
[[nodiscard]] Effort effortOf(const Way& way, CandidateBoard board);

} // namespace ninefold
