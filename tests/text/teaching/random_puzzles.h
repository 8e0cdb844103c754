#pragma once

#include "core/grid.h"
#include "core/random.h"

#include <vector>

namespace ninefold::test {

/// For each kind of clue that lies on cells, puzzles with a few such clues at random: with any
/// values, crossing each other and themselves. Each has one solution.
[[nodiscard]] std::vector<Grid> puzzlesWithRandomClues(Random& random);

} // namespace ninefold::test
