#pragma once

#include "core/layout.h"
#include "render/art/artwork.h"

namespace ninefold::art {

/// The drawings of the layout's publication as pieces, each with the tone that it needs to keep
/// its meaning in any theme. Areas are cut off at `reach`.
[[nodiscard]] Artwork traced(const Layout& layout, const QRectF& reach);

} // namespace ninefold::art
