#include "core/grid.h"

namespace ninefold {

CellSet Grid::filledCells() const
{
    CellSet cells;
    for (const Cell cell : every<Cell>) {
        if (!isBlank(cell))
            cells.insert(cell);
    }
    return cells;
}

CellSet Grid::cellsWith(Digit digit) const
{
    CellSet cells;
    for (const Cell cell : every<Cell>) {
        if ((*this)[cell] == digit)
            cells.insert(cell);
    }
    return cells;
}

} // namespace ninefold
