#pragma once

#include "core/grid.h"
#include "logic/candidate_board.h"
#include "logic/technique.h"

#include <optional>
#include <stop_token>

// Questions about the path that hints take through a puzzle with one solution. Either answer is
// empty if the search was stopped.

namespace ninefold {

/// The board when the technique is first the next step.
[[nodiscard]] std::optional<CandidateBoard> firstUse(const Grid& puzzle, Technique technique,
                                                     const std::stop_token& stop = {});

/// The same, but only if no step of the whole path is harder, hidden singles aside.
[[nodiscard]] std::optional<CandidateBoard>
firstUseAsHardest(const Grid& puzzle, Technique technique, const std::stop_token& stop = {});

} // namespace ninefold
