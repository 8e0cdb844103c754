#pragma once

#include "core/primitives.h"

#include <vector>

namespace ninefold {

/// Where the lowest and the highest digit of a sandwich lie, in either order, counted from its
/// clue.
struct CrustPlaces {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// Those that can take the crusts, and between which the line's unplaced digits can reach the sum.
/// What each cell between them can be is left aside, as a player would at first.
[[nodiscard]] std::vector<CrustPlaces> crustPlacesOf(const Clue& sandwich,
                                                     const CandidateTable& candidates);

/// Keeps the crusts to their places, and the other digits out of a cell that all of these use.
[[nodiscard]] bool narrowByCrusts(const Clue& sandwich, CandidateTable& candidates);

} // namespace ninefold
