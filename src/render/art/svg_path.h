#pragma once

#include <QPainterPath>

#include <string>

namespace ninefold::art {

/// What SVG's path data draws, up to its first fault.
[[nodiscard]] QPainterPath pathFromSvg(const std::string& data);

} // namespace ninefold::art
