#pragma once

#include "core/layout_plan.h"

namespace ninefold::clues {

/// The parts of a region sum line or a zipper line, which all have one sum. The shortest is first.
[[nodiscard]] std::vector<Cells> equalPartsOf(const Clue& clue, const LayoutPlan& plan);

} // namespace ninefold::clues
