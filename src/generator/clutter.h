#pragma once

#include "logic/steps.h"

namespace ninefold {

/// How much a learner has to take in to follow the step: lower is clearer. The plain form of a
/// technique beats its variants, and a board whose candidates follow from its digits beats one
/// with earlier eliminations.
[[nodiscard]] int clutterOf(const CandidateBoard& board, const Step& step);

/// The step that shows the technique best, on a board where it has one. On a clue that need not be
/// the simplest, which often has just one blank cell.
[[nodiscard]] Step clearestStep(const CandidateBoard& board, Technique technique);

} // namespace ninefold
