#pragma once

#include "game/hint/hint.h"
#include "text/teaching/frame.h"

namespace ninefold {

// The hints that are no step.
[[nodiscard]] Explanation explanationOf(const WrongDigit& wrong);
[[nodiscard]] Explanation explanationOf(const MissingCandidate& missing);
[[nodiscard]] Explanation explanationOf(NoStep reason);

} // namespace ninefold
