#pragma once

#include "core/clue.h"

#include <array>

namespace ninefold::clues {

/// The classes of digits that take turns along an entropic or a modular line.
[[nodiscard]] std::array<DigitSet, 3> classesOf(ClueKind kind, int side);

} // namespace ninefold::clues
