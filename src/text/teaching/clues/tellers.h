#pragma once

#include "text/teaching/clues/balance.h"
#include "text/teaching/clues/draft.h"

#include <span>

// How a player reasons about one clue. Each accounts for as many of a draft's losses as it can,
// and `tellByTrial` for whatever is left.

namespace ninefold {

void tellThermometer(ClueDraft& draft);
void tellWhisperSides(ClueDraft& draft);
void tellPairing(ClueDraft& draft, const Constraint& pairing);
void tellTwoNeighbors(ClueDraft& draft, const Constraint& one, const Constraint& other);
void tellRenban(ClueDraft& draft);
void tellSandwich(ClueDraft& draft);
void tellXSum(ClueDraft& draft);
void tellSkyscraper(ClueDraft& draft);
void tellQuadruple(ClueDraft& draft);
/// For a between line or a lockout line.
void tellLineEnds(ClueDraft& draft);
/// The sum may be one that only follows from the clues.
void tellBalance(ClueDraft& draft, const Constraint& sum);

/// Reasons as for a cage, on a board that may have fewer candidates than the draft's.
void tellRemainder(ClueDraft& draft, const Remainder& remainder, const CandidateBoard& board);

/// The last resort: lists the ways to meet the constraints, or follows each lost candidate to a
/// dead end.
void tellByTrial(ClueDraft& draft, std::span<const Constraint> constraints);

/// What goes wrong if none of the cells has the digit. Empty unless that is soon told.
[[nodiscard]] QString whyNotWithout(Digit digit, CellSet cells, const ClueDraft& draft,
                                    std::span<const Constraint> constraints);
/// Why a renban must have the digit.
[[nodiscard]] QString whyRenbanNeeds(Digit digit, ClueDraft& draft);
/// Clauses on why the board's candidates cannot make the sum. Empty unless its limits show it.
[[nodiscard]] QString whyOutOfReach(const Constraint& sum, const CandidateBoard& board,
                                    const ClueDraft& draft);

} // namespace ninefold
