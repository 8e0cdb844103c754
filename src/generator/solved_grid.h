#pragma once

#include "core/grid.h"
#include "core/random.h"

#include <array>

namespace ninefold {

/// The digits of a box, in reading order.
using BoxDigits = std::array<Digit, classic::side>;

[[nodiscard]] BoxDigits randomBox(Random& random);

/// A solved grid with these two boxes. The three boxes of the diagonal share no line, so the last
/// is filled at random too, and the solver does the rest.
[[nodiscard]] Grid solvedGridWith(const BoxDigits& topLeft, const BoxDigits& center,
                                  Random& random);

[[nodiscard]] Grid randomSolvedGrid(Random& random);

} // namespace ninefold
