#pragma once

#include "generator/generator.h"

#include <chrono>

namespace ninefold {

/// The handsome classic puzzle of a date: the same for every player, and in every later release.
/// It fails only if it is stopped.
[[nodiscard]] Result<GeneratedPuzzle, GenerateError>
dailyPuzzle(std::chrono::sys_days day, Level level, const std::stop_token& stop = {});

} // namespace ninefold
