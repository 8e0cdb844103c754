#pragma once

#include "core/position.h"

namespace ninefold::formats {

using CandidateTable = Table<Cell, DigitSet>;

/// What each open cell can still take: the legal digits, less those that were ruled out.
[[nodiscard]] CandidateTable remainingCandidates(const Position& position);

/// The legal digits that were ruled out.
[[nodiscard]] CandidateTable removedCandidates(const Position& position);

/// Notes the lists in the open cells, and rules out the legal digits that they lack.
/// An empty list says nothing about its cell.
void setCandidates(Position& position, const CandidateTable& lists);

/// Rules digits out and notes all that remain. Does nothing if there are none to rule out.
void removeCandidates(Position& position, const CandidateTable& removed);

/// The filled cells of a candidate grid that does not mark them: those with a lone digit that no
/// peer still lists among others.
[[nodiscard]] Grid settledDigits(const CandidateTable& lists);

/// Makes entries of the digits that `state` has beyond the givens.
void setEntries(Position& position, const Grid& state);

} // namespace ninefold::formats
