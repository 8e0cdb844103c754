#pragma once

#include "render/art/artwork.h"
#include "render/theme.h"

namespace ninefold::art {

/// While a hint lights some clues up, the others step back.
enum class Light : std::uint8_t { Usual, Lit, Dimmed };

/// Transparent where nothing is to be drawn.
[[nodiscard]] QColor colorIn(const Theme& theme, const Paint& paint, Light light);

} // namespace ninefold::art
