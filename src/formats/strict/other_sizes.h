#pragma once

#include "formats/stages/cells.h"

#include <optional>
#include <span>

/// Boards of other sizes than 9x9, and jigsaws, where the text is nothing but their cells.
namespace ninefold::formats {

/// How readily a short text is taken for a small board, when it could be a piece of a larger one.
enum class Trust : std::uint8_t {
    /// Only if it has one solution.
    IfProper,
    /// Unless it is empty, as a dotted line is.
    IfNotEmpty,
    Always,
};

/// Whether puzzles of this size, other than 9x9, are common.
[[nodiscard]] bool isUsualSide(qsizetype side);

/// Whether the symbols, one for each cell, lie in patches about the size of regions.
[[nodiscard]] bool labelsRegions(QStringView labels, int side);

/// A line that holds a board's cells, perhaps followed by a region's label for each.
[[nodiscard]] std::optional<PositionResult> readSizedLine(QStringView text, Trust trust);

/// As many rows as each has cells.
[[nodiscard]] std::optional<PositionResult> readSquare(std::span<const Tokens> rows);
[[nodiscard]] bool isSquare(std::span<const Tokens> rows);

} // namespace ninefold::formats
