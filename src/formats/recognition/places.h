#pragma once

#include "core/clue.h"
#include "core/neighbors.h"

#include <QPointF>

/// Points here lie on the board or close to it.
namespace ninefold::formats::recognition {

/// The middle of a cell, the middle of an edge or a corner, counted in half cells.
struct Spot {
    int row = 0;
    int column = 0;

    /// The nearest, if it is no further than that in either direction.
    [[nodiscard]] static std::optional<Spot> around(QPointF point, double reach = 0.15);

    [[nodiscard]] bool isMiddle() const { return row % 2 != 0 && column % 2 != 0; }
    /// The one, two or four that touch it, in reading order. None unless all are on the board.
    [[nodiscard]] Cells cells(int side) const;

    auto operator<=>(const Spot&) const = default;
};

/// The row and column of the cell that holds it, which may be outside the board.
[[nodiscard]] Offset placeOf(QPointF point);
[[nodiscard]] std::optional<Cell> cellAt(QPointF point, int side);
[[nodiscard]] QPointF middleOf(Offset place);
[[nodiscard]] QPointF middleOf(Cell cell);
[[nodiscard]] double lengthOf(QPointF vector);
/// The nearest of a king's eight steps.
[[nodiscard]] Offset stepOf(QPointF direction);

} // namespace ninefold::formats::recognition
