#pragma once

#include "core/drawing.h"

#include <QJsonValue>

namespace ninefold::formats::scl {

/// A color of CSS. One that cannot be read is gray, since a clue must not vanish.
[[nodiscard]] drawn::Rgba colorIn(const QJsonValue& value, drawn::Rgba ifAbsent = {});

[[nodiscard]] drawn::Rgba faded(drawn::Rgba color, double opacity);

} // namespace ninefold::formats::scl
