#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

#include <optional>

namespace ninefold::formats {

/// Whether the line is SadMan's `[Puzzle]`, after whose grid sections of progress may follow.
[[nodiscard]] bool opensSections(const Line& line);

/// Takes the progress that comes next, if it does, and adds it to `position`: one of SadMan's
/// sections, or Simple Sudoku's moves.
[[nodiscard]] std::optional<PositionResult> takeProgress(LineSource& lines, Position position);

} // namespace ninefold::formats
