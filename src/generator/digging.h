#pragma once

#include "core/grid.h"
#include "core/random.h"
#include "generator/looks.h"

namespace ninefold {

/// Quick tests that settle, for more than half of the givens, whether a puzzle can spare them.
/// Each takes the cell that was blanked, and the givens that are left.
class DiggingShortcuts {
public:
    explicit DiggingShortcuts(const Grid& solution);

    /// The other digits that no given keeps out of the cell. Without any, it is a naked single.
    [[nodiscard]] DigitSet rivalsOf(Cell cell, CellSet givens) const;

    [[nodiscard]] bool isHiddenSingle(Cell cell, CellSet givens) const;

    /// Whether one of the rivals plainly leads to a second solution.
    [[nodiscard]] bool canSwapWithAny(DigitSet rivals, Cell cell, CellSet givens) const;

private:
    [[nodiscard]] bool canSwapWith(Digit rival, Cell cell, CellSet givens) const;

    const Layout& m_layout;
    const Grid& m_solution;
    Table<Digit, CellSet> m_cellsWith;
};

/// Blanks the givens in random order, each only if `solution` remains the only one. Stops at
/// `floor` givens, or when every given that is left is needed.
[[nodiscard]] Grid dig(const Grid& puzzle, const Grid& solution, Symmetry symmetry, int floor,
                       Random& random);

/// A new puzzle with as few givens as digging leaves.
[[nodiscard]] Grid randomMinimalPuzzle(Symmetry symmetry, Random& random);

} // namespace ninefold
