#pragma once

#include "core/drawing.h"

#include <QString>

namespace ninefold::formats::recognition {

[[nodiscard]] bool isColorName(const QString& word);
/// 0 for the very color of that name, and up to 1 for one that a setter might still call so.
[[nodiscard]] double distanceOf(drawn::Rgba color, const QString& name);
[[nodiscard]] bool mayBeCalled(drawn::Rgba color, const QString& name);
/// Whether they differ at most in how strong they are.
[[nodiscard]] bool haveOneHue(drawn::Rgba first, drawn::Rgba second);
/// Whether it cannot be seen on white.
[[nodiscard]] bool isBlank(drawn::Rgba color);

} // namespace ninefold::formats::recognition
