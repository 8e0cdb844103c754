#pragma once

#include "core/layout.h"
#include "render/art/artwork.h"

namespace ninefold::art {

/// In cells.
inline constexpr qreal largestDot = 0.45;

/// False for white, which only masks, and for what is clear.
[[nodiscard]] bool leavesMark(drawn::Rgba color);
/// Where it runs, in cells.
[[nodiscard]] QPainterPath courseOf(const drawn::Line& line);

/// The drawings of the layout's publication as pieces, each with the tone that it needs to keep
/// its meaning in any theme. Areas are cut off at `reach`.
[[nodiscard]] Artwork traced(const Layout& layout, const QRectF& reach);

} // namespace ninefold::art
