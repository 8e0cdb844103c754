#pragma once

#include "core/position.h"
#include "core/random.h"
#include "logic/step.h"

#include <optional>
#include <stop_token>
#include <vector>

namespace ninefold {

class CandidateBoard;

/// The positions of resources/practice/examples.txt in which the technique is the next step,
/// clearest first.
[[nodiscard]] std::vector<Position> examplesOf(Technique technique);

/// Placed digits become entries, and the candidates ruled out are excluded.
[[nodiscard]] Position positionOf(const CandidateBoard& board);

// The two positions below are of a puzzle with one solution, played by its easiest path up to the
// moment when the technique is the next step. Placed digits are entries, and candidates ruled out
// on the way are in `CellMarks::excluded`. There are no notes.

/// The same small, clear case every time, for the technique's lesson.
[[nodiscard]] Position workedExample(Technique technique);

/// A different position for each seed, in well under a second.
[[nodiscard]] Position practicePosition(Technique technique, Seed seed);

/// The step of the technique that a drill on this board is about. A single in a house is chosen by
/// the seed, among those in one of the `wanted` houses if there are any.
[[nodiscard]] Step practiceStep(const CandidateBoard& board, Technique technique, HouseSet wanted,
                                Seed seed);

/// A short puzzle with one solution that the easier techniques cannot finish, and that this one
/// finishes with those of them that are `known`. Where those are too few, it takes others that are
/// easier. It differs for each seed, and is ready in well under a second. Nothing if the search was
/// stopped.
[[nodiscard]] std::optional<Grid> lessonPuzzle(Technique technique, TechniqueSet known, Seed seed,
                                               const std::stop_token& stop = {});

} // namespace ninefold
