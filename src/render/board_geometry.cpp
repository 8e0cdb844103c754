#include "render/board_geometry.h"

#include "render/art/clue_art.h"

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

QSize sizeOf(const Layout& layout)
{
    return {layout.columnCount(), layout.rowCount()};
}

QSizeF extentOf(QSize size, qreal pitch, BoardGeometry::LineWidths lines)
{
    return QSizeF(size) * pitch + QSizeF(frameOf(lines), frameOf(lines));
}

/// Of the largest board that fits with its margins.
qreal pitchIn(QSizeF room, QSize size, const QMarginsF& margins, BoardGeometry::LineWidths lines)
{
    const QSizeF cells = QSizeF(size).grownBy(margins);
    return std::min((room.width() - frameOf(lines)) / cells.width(),
                    (room.height() - frameOf(lines)) / cells.height());
}

/// The top left corner of a board that is centered together with its margins.
QPointF cornerAround(QPointF center, QSizeF extent, const QMarginsF& margins)
{
    return center - (QRectF({}, extent) + margins).center();
}

} // namespace

BoardGeometry::BoardGeometry(const Layout& layout, QPointF topLeft, qreal width, LineWidths lines)
    : m_size(sizeOf(layout)), m_notes(NoteGrid::of(layout)),
      m_bounds(topLeft, QSizeF(width, width)), m_margins(marginsAround(layout)), m_lines(lines),
      m_pitch((width - frameOf(lines)) / m_size.width())
{
    m_bounds.setHeight(width + (m_size.height() - m_size.width()) * m_pitch);
}

BoardGeometry BoardGeometry::fitted(const Layout& layout, const QRectF& area, LineWidths lines)
{
    const QMarginsF margins = marginsAround(layout);
    const qreal pitch = pitchIn(area.size(), sizeOf(layout), margins, lines);
    const QSizeF extent = extentOf(sizeOf(layout), pitch, lines);
    return {layout, cornerAround(area.center(), extent, margins * pitch), extent.width(), lines};
}

BoardGeometry BoardGeometry::snapped(const Layout& layout, const QRectF& area,
                                     qreal devicePixelRatio)
{
    const qreal room = std::min(area.width(), area.height()) * devicePixelRatio;
    // On a thumbnail, lines of three pixels would drown the digits.
    const LineWidths lines{.thin = 1, .thick = std::min(3., std::ceil(room / 110))};
    const QMarginsF margins = marginsAround(layout);
    const qreal pitch = std::max(
        2., std::floor(pitchIn(area.size() * devicePixelRatio, sizeOf(layout), margins, lines)));
    const QSizeF extent = extentOf(sizeOf(layout), pitch, lines);
    const QPointF corner = cornerAround(area.center() * devicePixelRatio, extent, margins * pitch);
    const QPointF topLeft(std::round(corner.x()), std::round(corner.y()));
    return {layout,
            topLeft / devicePixelRatio,
            extent.width() / devicePixelRatio,
            {lines.thin / devicePixelRatio, lines.thick / devicePixelRatio}};
}

qreal BoardGeometry::inThinLines(qreal share) const
{
    return m_lines.thin * std::max(1, qRound(cellSide() * share / m_lines.thin));
}

QTransform BoardGeometry::fromCells() const
{
    const qreal inward = m_lines.thick - m_lines.thin / 2;
    return {m_pitch, 0, 0, m_pitch, m_bounds.left() + inward, m_bounds.top() + inward};
}

QRectF BoardGeometry::cellRect(Cell cell) const
{
    return placeRect(Cell().offsetTo(cell));
}

QRectF BoardGeometry::placeRect(Offset place) const
{
    return {m_bounds.left() + m_lines.thick + place.columns * m_pitch,
            m_bounds.top() + m_lines.thick + place.rows * m_pitch, cellSide(), cellSide()};
}

QRectF BoardGeometry::noteRect(Candidate note) const
{
    return m_notes.rectOf(note.digit, cellRect(note.cell));
}

QList<QLineF> BoardGeometry::outlineOf(CellSet cells, qreal depth) const
{
    return outlineOf(placesOf(cells), depth);
}

QList<QLineF> BoardGeometry::outlineOf(const Places& places, qreal depth) const
{
    const qreal inside = cellSide() / 2 - depth;
    QList<QLineF> lines;
    for (const Offset place : places) {
        const auto joins = [&](QPoint step) {
            return std::ranges::binary_search(
                places, Offset{place.rows + step.y(), place.columns + step.x()});
        };
        for (const QPoint out :
             std::array{QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)}) {
            if (joins(out))
                continue;
            // A side goes on into the next cell, and back into the last only to turn a corner.
            const QPoint along(std::abs(out.y()), std::abs(out.x()));
            const qreal ahead = joins(along) ? m_pitch - inside : inside;
            const qreal behind = joins(-along) && joins(out - along) ? m_pitch - inside : inside;
            const QPointF middle = placeRect(place).center() + QPointF(out) * inside;
            lines << QLineF(middle - QPointF(along) * behind, middle + QPointF(along) * ahead);
        }
    }
    return lines;
}

std::optional<Cell> BoardGeometry::cellAt(QPointF point) const
{
    if (!m_bounds.contains(point))
        return std::nullopt;
    const auto strip = [this](qreal offset, int count) {
        return std::clamp(static_cast<int>((offset + m_lines.thin / 2) / m_pitch), 0, count - 1);
    };
    const QPointF offset = point - cellRect(Cell()).topLeft();
    return Cell::at(strip(offset.y(), m_size.height()), strip(offset.x(), m_size.width()));
}

} // namespace ninefold
