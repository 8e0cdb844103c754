#include "core/position.h"

#include "core/digit_sums.h"
#include "core/rules.h"

namespace ninefold {

std::optional<StruckSet> StruckSet::at(const Layout& layout, Cell cell, DigitSet digits)
{
    const Cage* cage = layout.cageOf(cell);
    if (!cage || cage->sum != sumOf(digits) || cage->cells.size() != digits.size()
        || !layout.digits().containsAll(digits))
        return std::nullopt;
    return StruckSet{cage->cells.first(), digits};
}

Grid Position::digits() const
{
    Grid grid = givens;
    for (const Cell cell : givens.blankCells())
        grid.set(cell, marks[cell].entry);
    return grid;
}

CellSet Position::enteredCells() const
{
    return digits().filledCells() - givens.filledCells();
}

bool Position::hasProgress() const
{
    return marks != Table<Cell, CellMarks>{} || !links.empty() || !struckSets.empty()
           || !penMarks.empty();
}

bool Position::isSolved() const
{
    if (!layout().isAsDrawn())
        return layout().foggedCells().empty() && isValidSolution(digits());
    const StoredSolution* solution = layout().storedSolution();
    return solution ? meets(digits(), *solution) : isMarkedFinished;
}

} // namespace ninefold
