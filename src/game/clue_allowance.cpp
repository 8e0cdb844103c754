#include "game/clue_allowance.h"

#include <algorithm>
#include <set>

namespace ninefold {
namespace {

/// Narrows `left` for the cells, which must have every digit in `standing`.
void narrowByClues(const Layout& layout, const CandidateTable& standing, CellSet cells,
                   Table<Cell, DigitSet>& left)
{
    const auto narrowBy = [&](std::span<const Constraint> constraints) {
        CandidateTable narrowed = standing;
        const bool canBeMet = narrowFully(constraints, narrowed);
        for (const Constraint& constraint : constraints) {
            for (const Cell cell : setOf(constraint.cells) & cells)
                left[cell] &= canBeMet ? narrowed[cell] : DigitSet();
        }
    };
    std::set<ClueId> whole;
    for (const Cell cell : cells) {
        for (const ConstraintId id : layout.constraintsAt(cell)) {
            const Constraint& constraint = layout.constraint(id);
            const ClueShape shape = shapeOf(layout.clue(constraint.clue).kind);
            // Taken as a whole, a rule of the board would reason from neighbor to neighbor.
            if (shape == ClueShape::Board)
                narrowBy({&constraint, 1});
            else if (shape != ClueShape::Outside)
                whole.insert(constraint.clue);
        }
    }
    for (const ClueId id : whole)
        narrowBy(layout.constraintsOf(id));
}

} // namespace

Table<Cell, DigitSet> digitsLeftByClues(const Grid& grid, CellSet cells)
{
    const Layout& layout = grid.layout();
    Table<Cell, DigitSet> left;
    left.fill(layout.digits());
    cells &= layout.constrainedCells();
    if (cells.empty())
        return left;

    CandidateTable standing = left;
    for (const Cell cell : grid.filledCells())
        standing[cell] = {grid.digitAt(cell)};
    narrowByClues(layout, standing, cells & grid.blankCells(), left);
    for (const Cell cell : cells& grid.filledCells()) {
        const DigitSet own = std::exchange(standing[cell], layout.digits());
        narrowByClues(layout, standing, {cell}, left);
        standing[cell] = own;
    }
    return left;
}

CellSet equalCellsOf(const Layout& layout, Cell cell)
{
    CellSet equal;
    for (const ConstraintId id : layout.constraintsAt(cell)) {
        const Constraint& constraint = layout.constraint(id);
        const auto* pairing = std::get_if<Pairing>(&constraint.form);
        if (pairing && std::ranges::all_of(layout.digits(), [pairing](Digit digit) {
                return pairing->seconds[digit] == DigitSet{digit};
            }))
            equal |= setOf(constraint.cells);
    }
    return equal.without(cell);
}

} // namespace ninefold
