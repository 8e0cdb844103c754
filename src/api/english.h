#pragma once

#include "core/line.h"
#include "generator/generator.h"

#include <string>

namespace ninefold {

// Errors in words for programmers: never translated, and without Qt.

/// `r1c1`
[[nodiscard]] std::string inEnglish(Cell cell);
[[nodiscard]] std::string inEnglish(const LayoutError& error);
[[nodiscard]] std::string inEnglish(const LineError& error);
[[nodiscard]] std::string inEnglish(const GenerateError& error);

} // namespace ninefold
