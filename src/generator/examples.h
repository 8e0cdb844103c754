#pragma once

#include "core/position.h"
#include "logic/technique.h"

#include <string>
#include <vector>

namespace ninefold {

class CandidateBoard;

/// The positions of resources/practice/examples.txt in which the technique is the next step,
/// clearest first.
[[nodiscard]] std::vector<Position> examplesOf(Technique technique);

/// A line of that file.
[[nodiscard]] std::string toExampleLine(Technique technique, const Position& position);

/// Placed digits become entries, and the candidates ruled out are excluded.
[[nodiscard]] Position positionOf(const CandidateBoard& board);

} // namespace ninefold
