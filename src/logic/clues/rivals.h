#pragma once

#include "logic/candidate_board.h"

#include <optional>

// Two candidates are rivals if they cannot both be true.

namespace ninefold {

[[nodiscard]] bool isPairing(const Constraint& constraint);
/// The constraint must be a pairing that has the cell.
[[nodiscard]] Cell otherCellOf(const Constraint& pairing, Cell cell);
/// The digits that the pairing's other cell may have beside the candidate.
[[nodiscard]] DigitSet partnersOf(const Constraint& pairing, Candidate candidate);

/// Whether any clue makes rivals, by a distinct set or a pairing.
[[nodiscard]] bool cluesMakeRivals(const Layout& layout);
/// The clue that makes rivals of two candidates, unless their cell or a house already does.
[[nodiscard]] std::optional<ClueId> clueAgainst(const Layout& layout, Candidate one,
                                                Candidate other);
/// Those on the board, by its cell, its houses and such clues.
[[nodiscard]] CandidateSet rivalsOf(Candidate candidate, const CandidateBoard& board);

} // namespace ninefold
