#pragma once

#include "core/daily.h"
#include "generator/generator.h"

namespace ninefold {

/// Its kind and its level, which is always set.
[[nodiscard]] PuzzleRequest dailyRequest(Daily daily);

/// The same for every player, and for a classic slot the same for good. It fails only if it is
/// stopped.
[[nodiscard]] Result<GeneratedPuzzle, GenerateError> dailyPuzzle(Daily daily,
                                                                 const std::stop_token& stop = {});

} // namespace ninefold
