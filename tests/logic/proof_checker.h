#pragma once

#include "logic/steps.h"

#include <string>

namespace ninefold::test {

/// Checks, without the finders' code, that the step's pattern is on the board and proves its
/// result. Returns the first condition that fails, or nothing.
[[nodiscard]] std::string flawIn(const Step& step, const CandidateBoard& board);

/// The same, and then that the result agrees with the solution.
[[nodiscard]] std::string flawIn(const Step& step, const CandidateBoard& board,
                                 const Grid& solution);

/// Follows the hints through a puzzle with one solution. Each step must be sound, and the hardest
/// must have the puzzle's level.
[[nodiscard]] std::string flawInPath(const Grid& puzzle, const Grid& solution);

} // namespace ninefold::test
