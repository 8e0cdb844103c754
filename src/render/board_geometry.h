#pragma once

#include "core/candidate.h"

#include <QRectF>

#include <optional>

namespace ninefold {

/// Where the cells and lines of a square board lie. All 81 cells are the same size.
class BoardGeometry {
public:
    struct LineWidths {
        qreal thin = 1;
        qreal thick = 3;
    };

    BoardGeometry() = default;
    /// A board whose outer edge is exactly `side` long, as on paper.
    BoardGeometry(QPointF topLeft, qreal side, LineWidths lines);

    /// The largest board centered in `area` whose every edge lies on a device pixel, with lines
    /// of one and three of them.
    [[nodiscard]] static BoardGeometry snapped(const QRectF& area, qreal devicePixelRatio);

    /// The outer edge of the frame.
    [[nodiscard]] QRectF bounds() const { return {m_topLeft, QSizeF(m_side, m_side)}; }
    [[nodiscard]] LineWidths lines() const { return m_lines; }
    [[nodiscard]] qreal cellSide() const;
    /// The inside of a cell, without its lines.
    [[nodiscard]] QRectF cellRect(Cell cell) const;
    /// A note's fixed place, 1 top left.
    [[nodiscard]] QRectF noteRect(Candidate note) const;
    /// Line 0 is the top or left of the frame, and line 9 its bottom or right.
    [[nodiscard]] QRectF horizontalLine(int line) const;
    [[nodiscard]] QRectF verticalLine(int line) const;
    /// A point on a line belongs to the nearest cell.
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const;

private:
    [[nodiscard]] qreal lineWidth(int line) const;
    [[nodiscard]] qreal lineOffset(int line) const;
    [[nodiscard]] int stripAt(qreal offset) const;

    QPointF m_topLeft;
    qreal m_side = 0;
    LineWidths m_lines{1, 3};
};

} // namespace ninefold
