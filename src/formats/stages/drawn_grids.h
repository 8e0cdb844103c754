#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

namespace ninefold::formats {

struct DrawnGrids {
    Finds finds;
    /// How many lines it covers. 0 if the next line belongs to no grid.
    std::size_t lineCount = 0;
    /// It is drawn as Simple Sudoku draws, so more about the same puzzle may follow.
    bool mayContinue = false;
};

/// Reads the grids that are drawn or tabled from the next line on. It takes no lines.
[[nodiscard]] DrawnGrids peekDrawnGrids(LineSource& lines);

} // namespace ninefold::formats
