#pragma once

#include "core/drawing.h"
#include "formats/recognition/figure.h"

namespace ninefold::formats::recognition {

/// What setters commonly mean by a figure of that color, the most common first.
[[nodiscard]] std::vector<Meaning> usualMeaningsOf(Figure figure, drawn::Rgba color, int side);
/// Whether it has one usual meaning, on which a player would rely without being told.
[[nodiscard]] bool speaksForItself(Figure figure);

} // namespace ninefold::formats::recognition
