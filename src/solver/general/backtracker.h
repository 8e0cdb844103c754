#pragma once

#include "solver/general/propagator.h"
#include "solver/general/search.h"

namespace ninefold::general {

/// A depth-first search, which measures where guesses settle the most. Its guesses are cheap, and
/// it can count any number of solutions.
[[nodiscard]] Findings backtrack(const Network& network, const Grid& puzzle, const Query& query);

/// Places the givens, and takes away the candidate that the query excludes.
void applyPuzzle(const Grid& puzzle, const Query& query, Propagator& propagator);

} // namespace ninefold::general
