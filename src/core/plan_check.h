#pragma once

#include "core/layout_plan.h"

namespace ninefold {

/// What can be told without reducing the clues: the size, the regions, and each clue's form.
[[nodiscard]] std::optional<LayoutError> faultOfForm(const LayoutPlan& plan);

/// One way to state a board of sound form, so that equal boards have equal plans.
[[nodiscard]] LayoutPlan normalized(LayoutPlan plan);

} // namespace ninefold
