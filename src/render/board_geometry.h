#pragma once

#include "core/candidate.h"
#include "core/classic.h"
#include "render/note_grid.h"

#include <QLineF>
#include <QList>

#include <optional>

namespace ninefold {

/// Where the cells and lines of a square board lie. The cells are equal and a thin line apart,
/// whatever the regions; a thick line lies over their edges.
class BoardGeometry {
public:
    struct LineWidths {
        qreal thin = 1;
        qreal thick = 3;
    };

    /// A board whose outer edge is exactly `width` long, as on paper.
    BoardGeometry(const Layout& layout, QPointF topLeft, qreal width, LineWidths lines);

    /// The largest board centered in `area` whose every edge lies on a device pixel, with lines
    /// of one and three of them. On a thumbnail the thick lines are thinner.
    [[nodiscard]] static BoardGeometry snapped(const Layout& layout, const QRectF& area,
                                               qreal devicePixelRatio);

    /// The outer edge of the frame.
    [[nodiscard]] QRectF bounds() const { return m_bounds; }
    [[nodiscard]] LineWidths lines() const { return m_lines; }
    [[nodiscard]] qreal cellSide() const { return m_pitch - m_lines.thin; }
    /// The inside of a cell, without its thin lines.
    [[nodiscard]] QRectF cellRect(Cell cell) const;
    [[nodiscard]] NoteGrid noteGrid() const { return m_notes; }
    [[nodiscard]] QRectF noteRect(Candidate note) const;
    /// The lines that run around the cells at `depth` inside them, each rightward or downward.
    [[nodiscard]] QList<QLineF> outlineOf(CellSet cells, qreal depth) const;
    /// A point on a line belongs to the nearest cell.
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const;

private:
    int m_side;
    NoteGrid m_notes;
    QRectF m_bounds;
    LineWidths m_lines;
    /// From one cell to the next.
    qreal m_pitch;
};

} // namespace ninefold
