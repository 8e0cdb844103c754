#include "core/position.h"

namespace ninefold {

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
    return marks != Table<Cell, CellMarks>{} || !links.empty();
}

} // namespace ninefold
