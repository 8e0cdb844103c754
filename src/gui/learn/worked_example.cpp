#include "gui/learn/worked_example.h"

#include "generator/practice.h"
#include "logic/steps.h"
#include "text/teaching/explain.h"

namespace ninefold {

WorkedExample WorkedExample::of(Technique technique)
{
    const Position position = workedExample(technique);
    const CandidateBoard board(position);
    Step step = firstStep(board, technique, {.uniquenessProven = true}).value();
    CellSet decided;
    for (const Candidate result : step.placements.empty() ? step.eliminations : step.placements)
        decided.insert(result.cell);
    return {position, explain(NextStep{std::move(step), board}).inReadingOrder(), decided};
}

} // namespace ninefold
