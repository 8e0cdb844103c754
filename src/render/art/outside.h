#pragma once

#include "core/layout_plan.h"

#include <QMarginsF>

namespace ninefold::art {

/// The room that clues take around the board, in cells.
[[nodiscard]] QMarginsF marginsOf(const LayoutPlan& plan);

} // namespace ninefold::art
