#pragma once

#include "logic/candidate_board.h"
#include "logic/step.h"

#include <stop_token>

// What a player's notes show that they know. Notes that were written by hand may be a full list of
// candidates or just a few of them, so a digit that they lack counts as gone only where logic
// proves it.

namespace ninefold {

struct Position;

/// `candidatesOf` the position, and less in each cell whose notes have every candidate that the
/// techniques up to Hard would leave.
[[nodiscard]] CandidateBoard knownCandidatesOf(const Position& position,
                                               const std::stop_token& stop = {});

/// Whether the step only removes candidates, and each from a cell whose notes already lack it.
[[nodiscard]] bool notesShow(const Position& position, const Step& step);

} // namespace ninefold
