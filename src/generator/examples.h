#pragma once

#include "core/position.h"
#include "core/random.h"
#include "logic/technique.h"

#include <vector>

namespace ninefold {

class CandidateBoard;

/// The positions of resources/practice/examples.txt in which the technique is the next step,
/// clearest first.
[[nodiscard]] std::vector<Position> examplesOf(Technique technique);

/// A new puzzle of the kind that the technique is for, which may well need it.
[[nodiscard]] Grid newPuzzleFor(Technique technique, Random& random);

/// Placed digits become entries, and the candidates ruled out are excluded.
[[nodiscard]] Position positionOf(const CandidateBoard& board);

} // namespace ninefold
