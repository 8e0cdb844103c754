#pragma once

#include "core/grid.h"
#include "core/result.h"

#include <string>
#include <string_view>

// The library's text for a puzzle of any layout, which ninefold.h describes.

namespace ninefold {

/// Adds one of the words that follow the cells. False if it is no rule, clue or map of regions.
[[nodiscard]] bool addRule(LayoutPlan& plan, std::string_view word);

/// An error is an English sentence that says what is wrong with the text.
[[nodiscard]] Result<Grid, std::string> parsePuzzleText(std::string_view text);

[[nodiscard]] std::string toPuzzleText(const Grid& grid);

} // namespace ninefold
