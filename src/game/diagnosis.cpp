#include "game/diagnosis.h"

#include "core/rules.h"
#include "solver/solver.h"

#include <optional>

namespace ninefold {
namespace {

CellSet differingCells(const Grid& givens, const Grid& solution, const std::stop_token& stop)
{
    CellSet differing;
    for (const Cell cell : givens.blankCells()) {
        if (differing.contains(cell))
            continue;
        const std::optional<Grid> other =
            findSolutionWithout(givens, {cell, solution.digitAt(cell)}, stop);
        for (const Cell changed : other ? givens.blankCells() - differing : CellSet())
            differing.assign(changed, (*other)[changed] != solution[changed]);
    }
    return differing;
}

std::optional<Candidate> singleClue(Grid givens, CellSet differing, const std::stop_token& stop)
{
    for (const Cell cell : differing) {
        for (const Digit digit : legalDigits(givens, cell)) {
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
    const CellSet differing = differingCells(givens, solution, stop);
    Grid clues(givens.sharedLayout());
    if (const std::optional<Candidate> clue = singleClue(givens, differing, stop)) {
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
