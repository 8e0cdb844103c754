#pragma once

#include "render/art/artwork.h"
#include "render/theme.h"

namespace ninefold::art {

/// While a hint lights some clues up, the others step back.
enum class Light : std::uint8_t { Usual, Lit, Dimmed };

/// Transparent where nothing is to be drawn.
[[nodiscard]] QColor colorIn(const Theme& theme, const Paint& paint, Light light);
/// As WCAG defines it, from 1 to 21.
[[nodiscard]] float contrastOf(const QColor& first, const QColor& second);
[[nodiscard]] bool hasHue(const QColor& color);
/// What a translucent color looks like on another.
[[nodiscard]] QColor seenOn(const QColor& ground, const QColor& color);
/// The same look on `ground`, from a color that is as clear as can be, but not below `least`.
[[nodiscard]] QColor thinned(const QColor& look, const QColor& ground, float least);

} // namespace ninefold::art
