#include "random_puzzles.h"

#include "core/rules.h"
#include "solver/solver.h"
#include "support/made_puzzles.h"
#include "support/random_clues.h"

namespace ninefold::test {
namespace {

constexpr int cluesOfAPuzzle = 5;
constexpr int mostTries = 300;

Grid onLayout(const SharedLayout& layout, const Grid& digits, CellSet cells)
{
    Grid grid(layout);
    for (const Cell cell : cells)
        grid.set(cell, digits.digitAt(cell));
    return grid;
}

Grid puzzleWith(ClueKind kind, const Grid& solution, Random& random)
{
    const int side = solution.layout().side();
    const CellSet all = solution.layout().cells();
    LayoutPlan plan{.side = side};
    SharedLayout layout = *Layout::make(plan);
    for (int tries = 0; tries < mostTries && std::ssize(plan.clues) < cluesOfAPuzzle; ++tries) {
        plan.clues.push_back(randomClue(kind, side, random));
        const auto made = Layout::make(plan);
        if (made && plan.clues.back().cells.size() > (shapeOf(kind) == ClueShape::Line ? 2U : 0U)
            && isValidSolution(onLayout(*made, solution, all)))
            layout = *made;
        else
            plan.clues.pop_back();
    }
    CellSet givens = all;
    for (CellSet untried = all; untried.size() > side;) {
        const Cell cell = random.pick(untried);
        untried.erase(cell);
        givens.assign(cell, solve(onLayout(layout, solution, givens.without(cell))).verdict
                                == Verdict::Several);
    }
    return onLayout(layout, solution, givens);
}

} // namespace

std::vector<Grid> puzzlesWithRandomClues(Random& random)
{
    std::vector<Grid> puzzles;
    for (const ClueKind kind : allClueKinds) {
        if (shapeOf(kind) == ClueShape::Board)
            continue;
        for (const char* id : {"arrow-6a", "arrow-9a"})
            puzzles.push_back(puzzleWith(kind, madePuzzle(id).solution, random));
    }
    return puzzles;
}

} // namespace ninefold::test
