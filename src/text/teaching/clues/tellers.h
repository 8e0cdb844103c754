#pragma once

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

/// Empty cells that must add up to `total`, as the words of `equation` work out.
struct Remainder {
    CellSet cells;
    int total = 0;
    QString equation;
};

/// Reasons as for a cage, on a board that may have fewer candidates than the draft's. Returns the
/// sets that the cells can take, if they all differ.
std::vector<DigitSet> tellRemainder(ClueDraft& draft, const Remainder& remainder,
                                    const CandidateBoard& board);

/// The last resort: lists the ways to meet the constraints, or follows each lost candidate to a
/// dead end.
void tellByTrial(ClueDraft& draft, std::span<const Constraint> constraints);

/// Why a renban must have the digit.
[[nodiscard]] QString whyRenbanNeeds(Digit digit, ClueDraft& draft);
/// Why the sum cannot be met with the candidates of the board. Empty unless its limits show it.
[[nodiscard]] QString whyOutOfReach(const Constraint& sum, const CandidateBoard& board,
                                    const ClueDraft& draft);

} // namespace ninefold
