#pragma once

#include "solver/general/search.h"
#include "support/plain_checker.h"
#include "support/random_clues.h"

// A test that includes this links ninefold_solver and ninefold_plain_checker.

namespace ninefold::test {

/// A random mixture of clues, the first of the given kind, with few givens or none. Most are made
/// to fit a solution, so that there is often one or more.
inline Grid plantedPuzzle(int side, ClueKind first, Random& random)
{
    LayoutPlan plan{side};
    while (plan.clues.empty() || faultOf(plan))
        plan.clues = {randomClue(first, side, random)};
    Grid puzzle(*Layout::make(plan));
    const std::optional<Grid> solution = general::search(general::Network(puzzle.layout()), puzzle,
                                                         {.mostGuesses = 1000, .random = &random})
                                             .first;
    if (!solution)
        return puzzle;

    const bool endsWithAnyClue = random.below(6) == 0;
    for (int left = int(random.below(2 * side)); left > 0; --left) {
        const ClueKind kind = allClueKinds[random.below(int(allClueKinds.size()))];
        for (int tries = 0; tries < 12; ++tries) {
            const Clue clue = randomClue(kind, side, random);
            LayoutPlan more = plan;
            more.clues.push_back(clue);
            const auto layout = Layout::make(more);
            if (layout
                && ((left == 1 && endsWithAnyClue) || plain::isSolution(solution->on(*layout)))) {
                plan = more;
                break;
            }
        }
    }
    puzzle = Grid(*Layout::make(plan));
    for (int left = int(random.below(3)) * side / 2; left > 0; --left) {
        const Cell cell = random.pick(puzzle.layout().cells());
        puzzle.set(cell, solution->digitAt(cell));
    }
    return puzzle;
}

} // namespace ninefold::test
