#include "core/position.h"

namespace ninefold {

Grid Position::digits() const
{
    Grid grid;
    for (const Cell cell : every<Cell>)
        grid.set(cell, digitAt(cell));
    return grid;
}

CellSet Position::enteredCells() const
{
    return digits().filledCells() - givens.filledCells();
}

} // namespace ninefold
