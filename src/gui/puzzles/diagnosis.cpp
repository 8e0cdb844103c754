#include "gui/puzzles/diagnosis.h"

#include "generator/generator.h"

namespace ninefold {
namespace {

CellSet differingCells(const Grid& givens, const Grid& solution)
{
    CellSet differing;
    for (const Cell cell : givens.blankCells()) {
        if (differing.contains(cell))
            continue;
        const std::optional<Grid> other =
            findSolutionWithout(givens, {cell, solution.digitAt(cell)});
        for (const Cell changed : other ? givens.blankCells() : CellSet())
            differing.assign(changed,
                             differing.contains(changed) || (*other)[changed] != solution[changed]);
    }
    return differing;
}

std::optional<Candidate> singleClue(Grid givens, CellSet differing)
{
    for (const Cell cell : differing) {
        for (const Digit digit : legalDigits(givens, cell)) {
            givens.set(cell, digit);
            if (solve(givens).verdict == Verdict::Unique)
                return Candidate{cell, digit};
        }
        givens.clear(cell);
    }
    return std::nullopt;
}

Grid cluesFor(const Grid& givens, const Grid& solution, CellSet differing)
{
    Grid clues;
    if (const std::optional<Candidate> clue = singleClue(givens, differing)) {
        clues.set(clue->cell, clue->digit);
        return clues;
    }
    // Give every cell in doubt, then take back each that is not needed.
    Grid puzzle = givens;
    for (const Cell cell : differing)
        puzzle.set(cell, solution[cell]);
    for (const Cell cell : differing) {
        puzzle.clear(cell);
        if (findSolutionWithout(puzzle, {cell, solution.digitAt(cell)})) {
            puzzle.set(cell, solution[cell]);
            clues.set(cell, solution[cell]);
        }
    }
    return clues;
}

} // namespace

Diagnosis diagnose(const Grid& givens)
{
    const Outcome outcome = solve(givens);
    Diagnosis diagnosis{
        .verdict = outcome.verdict, .clash = firstClash(givens), .clashing = clashingCells(givens)};
    if (outcome.verdict == Verdict::Several && givens.filledCells().size() >= fewestClues) {
        diagnosis.differing = differingCells(givens, outcome.solution);
        diagnosis.clues = cluesFor(givens, outcome.solution, diagnosis.differing);
    }
    return diagnosis;
}

} // namespace ninefold
