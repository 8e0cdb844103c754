#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

#include <optional>

namespace ninefold::formats {

/// Takes the next line if it holds a puzzle in the code of a site or of GNOME Sudoku, and the
/// lines into which the code was wrapped. Links that spell out 81 cells are left to `findInLine`.
[[nodiscard]] std::optional<Find> takeCode(LineSource& lines);

[[nodiscard]] bool hasLink(const Line& line);

} // namespace ninefold::formats
