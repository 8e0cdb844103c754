#pragma once

#include "logic/candidate_board.h"
#include "logic/step.h"

// A step on a clue takes candidates from its targets alone. Its finder never places a digit, but a
// way lets it place the one that it leaves to a cell.

namespace ninefold {

/// Null for a pattern that always gives all that it can.
[[nodiscard]] CellSet* targetsOf(Step& step);
[[nodiscard]] bool hasTargets(const Step& step);

/// The step with only those of its eliminations, and only the targets that they are in.
template <typename Test>
[[nodiscard]] Step keepingOnly(Step step, const Test& isKept)
{
    std::erase_if(step.eliminations, [&](Candidate each) { return !isKept(each); });
    if (CellSet* targets = targetsOf(step)) {
        *targets = {};
        for (const Candidate lost : step.eliminations)
            targets->insert(lost.cell);
    }
    return step;
}

/// The step as one that keeps to the candidate's cell and fills it. Nothing unless it has targets,
/// and takes the last of that cell's other candidates on the board.
[[nodiscard]] std::optional<Step> placing(Candidate placed, const Step& step,
                                          const CandidateBoard& board);

} // namespace ninefold
