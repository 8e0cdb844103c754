#pragma once

#include "game/hint/hint.h"
#include "text/teaching/frame.h"

namespace ninefold {

// The hints that are no step.
[[nodiscard]] Explanation explanationOf(const WrongDigit& wrong, const Layout& layout);
[[nodiscard]] Explanation explanationOf(const MissingCandidate& missing, const Layout& layout);
[[nodiscard]] Explanation explanationOf(NoStep reason, const Layout& layout);

} // namespace ninefold
