#include "gui/learn/worked_example.h"

#include "generator/clutter.h"
#include "generator/practice.h"
#include "text/teaching/explain.h"

namespace ninefold {

WorkedExample WorkedExample::of(Technique technique)
{
    const Position position = workedExample(technique);
    const CandidateBoard board(position);
    Step step = clearestStep(board, technique);
    CellSet decided;
    for (const Candidate result : step.placements.empty() ? step.eliminations : step.placements)
        decided.insert(result.cell);
    return {position, explain(NextStep{std::move(step), board}).inReadingOrder(), decided};
}

} // namespace ninefold
