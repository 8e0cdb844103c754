#include "formats/recognition/places.h"

#include <QtMath>

namespace ninefold::formats::recognition {

std::optional<Spot> Spot::around(QPointF point, double reach)
{
    const Spot spot{qRound(2 * point.y()), qRound(2 * point.x())};
    const bool isClose = std::abs(point.y() - spot.row / 2.) <= reach
                         && std::abs(point.x() - spot.column / 2.) <= reach;
    return isClose ? std::optional(spot) : std::nullopt;
}

Cells Spot::cells(int side) const
{
    if (std::min(row, column) < 1 || std::max(row, column) >= 2 * side)
        return {};
    Cells touching;
    for (int down = (row - 1) / 2; down <= row / 2; ++down) {
        for (int across = (column - 1) / 2; across <= column / 2; ++across)
            touching.push_back(Cell::at(down, across));
    }
    return touching;
}

Offset placeOf(QPointF point)
{
    return {qFloor(point.y()), qFloor(point.x())};
}

std::optional<Cell> cellAt(QPointF point, int side)
{
    return Cell().moved(placeOf(point), side);
}

QPointF middleOf(Offset place)
{
    return {place.columns + 0.5, place.rows + 0.5};
}

QPointF middleOf(Cell cell)
{
    return middleOf(Cell().offsetTo(cell));
}

double lengthOf(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

Offset stepOf(QPointF direction)
{
    const double longer = std::max(std::abs(direction.x()), std::abs(direction.y()));
    return longer > 0 ? Offset{qRound(direction.y() / longer), qRound(direction.x() / longer)}
                      : Offset();
}

} // namespace ninefold::formats::recognition
