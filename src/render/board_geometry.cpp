#include "render/board_geometry.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ninefold {
namespace {

/// What a board has besides a cell and a thin line for each column.
qreal frameOf(BoardGeometry::LineWidths lines)
{
    return 2 * lines.thick - lines.thin;
}

} // namespace

BoardGeometry::BoardGeometry(const Layout& layout, QPointF topLeft, qreal width, LineWidths lines)
    : m_side(layout.side()), m_notes(NoteGrid::of(layout)), m_bounds(topLeft, QSizeF(width, width)),
      m_lines(lines), m_pitch((width - frameOf(lines)) / layout.side())
{
}

BoardGeometry BoardGeometry::snapped(const Layout& layout, const QRectF& area,
                                     qreal devicePixelRatio)
{
    const qreal room = std::min(area.width(), area.height()) * devicePixelRatio;
    // On a thumbnail, lines of three pixels would drown the digits.
    const LineWidths lines{.thin = 1, .thick = std::min(3., std::ceil(room / 110))};
    const qreal pitch = std::max(2., std::floor((room - frameOf(lines)) / layout.side()));
    const qreal width = layout.side() * pitch + frameOf(lines);
    const QPointF center = area.center() * devicePixelRatio;
    const QPointF topLeft(std::round(center.x() - width / 2), std::round(center.y() - width / 2));
    return {layout,
            topLeft / devicePixelRatio,
            width / devicePixelRatio,
            {lines.thin / devicePixelRatio, lines.thick / devicePixelRatio}};
}

QRectF BoardGeometry::cellRect(Cell cell) const
{
    return {m_bounds.left() + m_lines.thick + cell.column() * m_pitch,
            m_bounds.top() + m_lines.thick + cell.row() * m_pitch, cellSide(), cellSide()};
}

QRectF BoardGeometry::noteRect(Candidate note) const
{
    return m_notes.rectOf(note.digit, cellRect(note.cell));
}

QList<QLineF> BoardGeometry::outlineOf(CellSet cells, qreal depth) const
{
    const QRect board(0, 0, m_side, m_side);
    const qreal inside = cellSide() / 2 - depth;
    QList<QLineF> lines;
    for (const Cell cell : cells) {
        const auto joins = [&](QPoint step) {
            const QPoint next = QPoint(cell.column(), cell.row()) + step;
            return board.contains(next) && cells.contains(Cell::at(next.y(), next.x()));
        };
        for (const QPoint out :
             std::array{QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)}) {
            if (joins(out))
                continue;
            // A side goes on into the next cell, and back into the last only to turn a corner.
            const QPoint along(std::abs(out.y()), std::abs(out.x()));
            const qreal ahead = joins(along) ? m_pitch - inside : inside;
            const qreal behind = joins(-along) && joins(out - along) ? m_pitch - inside : inside;
            const QPointF middle = cellRect(cell).center() + QPointF(out) * inside;
            lines << QLineF(middle - QPointF(along) * behind, middle + QPointF(along) * ahead);
        }
    }
    return lines;
}

std::optional<Cell> BoardGeometry::cellAt(QPointF point) const
{
    if (!m_bounds.contains(point))
        return std::nullopt;
    const auto strip = [this](qreal offset) {
        return std::clamp(static_cast<int>((offset + m_lines.thin / 2) / m_pitch), 0, m_side - 1);
    };
    const QPointF offset = point - cellRect(Cell()).topLeft();
    return Cell::at(strip(offset.y()), strip(offset.x()));
}

} // namespace ninefold
