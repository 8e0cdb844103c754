#pragma once

#include "core/layout.h"

#include <QRect>

#include <vector>

namespace ninefold {

/// Cells that may lie outside the board, counted from its top left one, in reading order.
using Places = std::vector<Offset>;

[[nodiscard]] inline Places placesOf(CellSet cells)
{
    Places places;
    for (const Cell cell : cells)
        places.push_back(Cell().offsetTo(cell));
    return places;
}

/// In cells.
[[nodiscard]] inline QRect rectAround(CellSet cells)
{
    QRect rect;
    for (const Cell cell : cells)
        rect |= QRect(cell.column(), cell.row(), 1, 1);
    return rect;
}

/// The board without its ring of clues, if it has one.
[[nodiscard]] inline QRect gridRectOf(const Layout& layout)
{
    return layout.cellsToFill() == layout.cells() || layout.cellsToFill().empty()
               ? QRect(0, 0, layout.columnCount(), layout.rowCount())
               : rectAround(layout.cellsToFill());
}

} // namespace ninefold
