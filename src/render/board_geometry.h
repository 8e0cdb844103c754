#pragma once

#include "core/candidate.h"
#include "core/classic.h"
#include "render/note_grid.h"
#include "render/places.h"

#include <QLineF>
#include <QList>
#include <QTransform>

#include <optional>

namespace ninefold {

/// Where the cells and lines of a board lie. The cells are equal and a thin line apart,
/// whatever the regions; a thick line lies over their edges.
class BoardGeometry {
public:
    struct LineWidths {
        qreal thin = 1;
        qreal thick = 3;
    };

    /// A board that is exactly `width` wide, as on paper.
    BoardGeometry(const Layout& layout, QPointF topLeft, qreal width, LineWidths lines);

    /// The largest board that, with the clues around it, is centered in `area`.
    [[nodiscard]] static BoardGeometry fitted(const Layout& layout, const QRectF& area,
                                              LineWidths lines);
    /// The largest such board whose every edge lies on a device pixel, with lines
    /// of one and three of them. On a thumbnail the thick lines are thinner.
    [[nodiscard]] static BoardGeometry snapped(const Layout& layout, const QRectF& area,
                                               qreal devicePixelRatio);

    /// In cells.
    [[nodiscard]] QSize size() const { return m_size; }
    /// The outer edge of the frame.
    [[nodiscard]] QRectF bounds() const { return m_bounds; }
    /// The same with the clues that stand outside it.
    [[nodiscard]] QRectF outerBounds() const { return m_bounds + m_margins * m_pitch; }
    [[nodiscard]] LineWidths lines() const { return m_lines; }
    [[nodiscard]] qreal cellSide() const { return m_pitch - m_lines.thin; }
    /// A share of a cell, in whole thin lines, which on a screen are pixels.
    [[nodiscard]] qreal inThinLines(qreal share) const;
    /// Places what is measured in cells, from the top left corner.
    [[nodiscard]] QTransform fromCells() const;
    /// The inside of a cell, without its thin lines.
    [[nodiscard]] QRectF cellRect(Cell cell) const;
    /// The same, also outside the board.
    [[nodiscard]] QRectF placeRect(Offset place) const;
    [[nodiscard]] NoteGrid noteGrid() const { return m_notes; }
    [[nodiscard]] QRectF noteRect(Candidate note) const;
    /// The lines that run around the cells at `depth` inside them, each rightward or downward.
    [[nodiscard]] QList<QLineF> outlineOf(CellSet cells, qreal depth) const;
    [[nodiscard]] QList<QLineF> outlineOf(const Places& places, qreal depth) const;
    /// A point on a line belongs to the nearest cell.
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const;

private:
    QSize m_size;
    NoteGrid m_notes;
    QRectF m_bounds;
    /// In cells.
    QMarginsF m_margins;
    LineWidths m_lines;
    /// From one cell to the next.
    qreal m_pitch;
};

} // namespace ninefold
