#pragma once

#include "core/grid.h"
#include "core/random.h"
#include "core/rules.h"

namespace ninefold::test {

/// With one sum that is one off, or one digit that no peer has put in any cell. It may still have
/// a solution.
inline Grid mistyped(const Grid& puzzle, Random& random)
{
    const Layout& layout = puzzle.layout();
    if (!layout.cages().empty()) {
        LayoutPlan plan = layout.plan();
        Clue& clue = plan.clues[random.below(int(plan.clues.size()))];
        if (clue.kind == ClueKind::Cage && clue.value) {
            *clue.value += 2 * random.below(2) - 1;
            if (const auto board = Layout::make(plan))
                return puzzle.on(*board);
        }
    }
    Grid typed = puzzle;
    const Cell cell = random.pick(layout.cells());
    DigitSet others = legalDigits(puzzle, cell);
    if (!puzzle.isBlank(cell))
        others.erase(puzzle.digitAt(cell));
    typed.set(cell, random.pick(others.empty() ? layout.digits() : others));
    return typed;
}

} // namespace ninefold::test
