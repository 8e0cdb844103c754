#include "game/diagnosis.h"

#include "solver/solver.h"
#include "solver/true_candidates.h"

#include <optional>

namespace ninefold {
namespace {

std::optional<Candidate> singleClue(Grid givens, CellSet differing,
                                    const CandidateTable& candidates, const std::stop_token& stop)
{
    for (const Cell cell : differing) {
        for (const Digit digit : candidates[cell]) {
            givens.set(cell, digit);
            if (countSolutions(givens, 2, stop) == 1)
                return Candidate{cell, digit};
        }
        givens.clear(cell);
    }
    return std::nullopt;
}

} // namespace

Diagnosis diagnose(const Grid& givens, const Grid& solution, const std::stop_token& stop)
{
    const CandidateTable candidates = trueCandidates(givens, stop).value_or(CandidateTable());
    CellSet differing;
    for (const Cell cell : givens.blankCells())
        differing.assign(cell, candidates[cell].size() > 1);
    Grid clues(givens.sharedLayout());
    if (const std::optional<Candidate> clue = singleClue(givens, differing, candidates, stop)) {
        clues.set(clue->cell, clue->digit);
        return {differing, clues};
    }
    // Give every cell in doubt, then take back each that is not needed.
    Grid puzzle = givens;
    for (const Cell cell : differing)
        puzzle.set(cell, solution[cell]);
    for (const Cell cell : differing) {
        puzzle.clear(cell);
        if (findSolutionWithout(puzzle, {cell, solution.digitAt(cell)}, stop)) {
            puzzle.set(cell, solution[cell]);
            clues.set(cell, solution[cell]);
        }
    }
    return {differing, clues};
}

} // namespace ninefold
