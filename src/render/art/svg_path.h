#pragma once

#include <QPainterPath>

#include <string_view>

namespace ninefold::art {

/// What SVG's path data draws, up to its first fault. Qt has no public reader for it.
[[nodiscard]] QPainterPath pathFromSvg(std::string_view data);

} // namespace ninefold::art
