#pragma once

#include "core/position.h"

#include <span>

/// What a player can do with the pen, as pure functions. A place holds one mark, of one color.
namespace ninefold {

/// The cells that a mark lies in, or on whose edge it lies.
[[nodiscard]] CellSet cellsUnder(const PenMark& mark, const Layout& layout);
[[nodiscard]] CellSet cellsUnder(std::span<const PenMark> marks, const Layout& layout);

/// Draws a line from each point to the next. A stroke that begins along a line erases instead.
[[nodiscard]] Position withStroke(Position position, std::span<const PenPoint> path, Color color);

/// The middle of a cell goes from nothing to a ring to a cross, and that of an edge to a cross.
[[nodiscard]] Position withSpotCycled(Position position, PenPoint spot, Color color);

/// The edge around that middle goes from nothing to a line to a cross.
[[nodiscard]] Position withEdgeCycled(Position position, PenPoint middle, Color color);

[[nodiscard]] Position withoutPenMarks(Position position, CellSet cells);

} // namespace ninefold
