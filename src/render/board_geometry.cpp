#include "render/board_geometry.h"

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

qreal totalOf(BoardGeometry::LineWidths lines)
{
    return 4 * lines.thick + 6 * lines.thin;
}

} // namespace

BoardGeometry::BoardGeometry(QPointF topLeft, qreal side, LineWidths lines)
    : m_topLeft(topLeft), m_side(side), m_lines(lines)
{
}

BoardGeometry BoardGeometry::snapped(const QRectF& area, qreal devicePixelRatio)
{
    const qreal room = std::min(area.width(), area.height()) * devicePixelRatio;
    // On a thumbnail, lines of three pixels would drown the digits.
    const LineWidths lines{.thin = 1, .thick = room < 200 ? 2. : 3.};
    const qreal cell = std::max(1., std::floor((room - totalOf(lines)) / boardSide));
    const qreal side = boardSide * cell + totalOf(lines);
    const QPointF center = area.center() * devicePixelRatio;
    const QPointF topLeft(std::round(center.x() - side / 2), std::round(center.y() - side / 2));
    return {topLeft / devicePixelRatio,
            side / devicePixelRatio,
            {lines.thin / devicePixelRatio, lines.thick / devicePixelRatio}};
}

qreal BoardGeometry::cellSide() const
{
    return (m_side - totalOf(m_lines)) / boardSide;
}

QRectF BoardGeometry::cellRect(Cell cell) const
{
    return {verticalLine(cell.column()).right(), horizontalLine(cell.row()).bottom(), cellSide(),
            cellSide()};
}

QRectF BoardGeometry::noteRect(Candidate note) const
{
    const qreal inset = cellSide() * 0.05;
    const qreal side = (cellSide() - 2 * inset) / boxSide;
    const int column = note.digit.index() % boxSide;
    const int row = note.digit.index() / boxSide;
    return {cellRect(note.cell).topLeft() + QPointF(inset + column * side, inset + row * side),
            QSizeF(side, side)};
}

QRectF BoardGeometry::horizontalLine(int line) const
{
    return {m_topLeft.x(), m_topLeft.y() + lineOffset(line), m_side, lineWidth(line)};
}

QRectF BoardGeometry::verticalLine(int line) const
{
    return {m_topLeft.x() + lineOffset(line), m_topLeft.y(), lineWidth(line), m_side};
}

std::optional<Cell> BoardGeometry::cellAt(QPointF point) const
{
    if (!bounds().contains(point))
        return std::nullopt;
    return Cell::at(stripAt(point.y() - m_topLeft.y()), stripAt(point.x() - m_topLeft.x()));
}

qreal BoardGeometry::lineWidth(int line) const
{
    return line % boxSide == 0 ? m_lines.thick : m_lines.thin;
}

qreal BoardGeometry::lineOffset(int line) const
{
    const int thickBefore = (line + boxSide - 1) / boxSide;
    return line * cellSide() + thickBefore * m_lines.thick + (line - thickBefore) * m_lines.thin;
}

int BoardGeometry::stripAt(qreal offset) const
{
    int strip = 0;
    while (strip + 1 < boardSide && offset >= lineOffset(strip + 1) + lineWidth(strip + 1) / 2)
        ++strip;
    return strip;
}

} // namespace ninefold
