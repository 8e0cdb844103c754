#pragma once

#include "formats/stages/cells.h"

#include <optional>
#include <span>
#include <vector>

/// Tells a table's margins and spacers from the empty rows and columns of its grid.
namespace ninefold::formats {

/// Which of a table's rows or columns belong to its grids. All of them if that is not certain.
[[nodiscard]] std::vector<std::size_t> withoutMargins(const std::vector<bool>& isEmpty);

/// For a table whose digits span less than a grid, so that it could be cut in several ways: the
/// only cut that has one solution, or else `UnclearEdges`. Nothing for any other table.
[[nodiscard]] std::optional<PositionResult> readOnlyCut(std::span<const Tokens> table);

} // namespace ninefold::formats
