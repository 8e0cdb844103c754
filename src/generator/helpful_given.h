#pragma once

#include "generator/looks.h"
#include "logic/candidate_board.h"
#include "logic/technique.h"

#include <stop_token>

namespace ninefold {

/// Of a few orbits with a blank cell, gives the one after which the techniques get furthest, and
/// takes the board that far. It must not be full.
[[nodiscard]] Orbit addMostHelpfulGiven(CandidateBoard& board, const Grid& solution,
                                        TechniqueSet techniques, Symmetry symmetry, Random& random,
                                        const std::stop_token& stop);

} // namespace ninefold
