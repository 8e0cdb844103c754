#pragma once

#include "logic/clues/fillings.h"
#include "text/teaching/clues/draft.h"

namespace ninefold {

/// "(1,4)", which nobody takes for the digits from 1 to 4.
[[nodiscard]] QString wayOf(const std::vector<Digit>& digits, const Layout& layout);

/// "(1,2,3) or (2,1,3)": the digits of the empty cells in reading order, for each way. Empty where
/// that is too long to read.
[[nodiscard]] QString listOfWays(const Fillings& fillings, const CandidateBoard& board);

/// A sentence with all of them, or nothing.
[[nodiscard]] QString sentenceOnWays(const Fillings& fillings, const CandidateBoard& board);

/// The constraints of the clues, with the sums of cages.
[[nodiscard]] std::vector<Constraint> demandsOfAll(const std::vector<ClueId>& clues,
                                                   const Layout& layout);
[[nodiscard]] CellSet reachOfAll(const std::vector<ClueId>& clues, const Layout& layout);

} // namespace ninefold
