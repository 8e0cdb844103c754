#pragma once

#include "vision/sight/geometry.h"

#include <vector>

namespace ninefold::vision {

/// The large, roughly square outlines in a gray picture, largest first. They are a grid's
/// border, or at least show the perspective of its page.
[[nodiscard]] std::vector<Quad> findOutlines(const Pyramid& gray);

} // namespace ninefold::vision
