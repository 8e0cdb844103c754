#pragma once

#include "cli/arguments.h"

namespace ninefold::cli {

[[nodiscard]] Command solveCommand();
[[nodiscard]] Command countCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command validateCommand();
[[nodiscard]] Command generateCommand();
[[nodiscard]] Command gridsCommand();
/// `-c N`
[[nodiscard]] Command classroomCommand();
[[nodiscard]] Command rateCommand();
[[nodiscard]] Command hintCommand();
[[nodiscard]] Command explainCommand();
[[nodiscard]] Command convertCommand();
[[nodiscard]] Command serveCommand();

} // namespace ninefold::cli
