#pragma once

#include "variant_proofs.h"

// The part of the proof checker that knows clues. It goes by the plain rules, and searches for a
// filling with each candidate that a step takes away.

namespace ninefold::test {

// Each verifies a pattern and returns which of the step's results it proves false.
Candidates refutedBy(const CluePattern& pattern, const Step& step, const CandidateBoard& board);
Candidates refutedBy(const FillingsPattern& pattern, const Step& step, const CandidateBoard& board);
Candidates refutedBy(const ClueLockPattern& lock, const Step& step, const CandidateBoard& board);
Candidates refutedBy(const WidePointingPattern& pattern, const Step& step,
                     const CandidateBoard& board);
Candidates refutedBy(const ClueInniesPattern& pattern, const Step& step,
                     const CandidateBoard& board);
Candidates refutedBy(const ClueClashPattern& clash, const Step& step, const CandidateBoard& board);

/// Those that cannot be true beside the candidate, by a rule or by one clue that has both cells.
Candidates conflictsByClues(Candidate candidate, const CandidateBoard& board);

void checkClueInference(const Inference& inference, const CandidateBoard& board);

} // namespace ninefold::test
