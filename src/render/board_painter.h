#pragma once

#include "render/board_geometry.h"
#include "render/cell_painter.h"

namespace ninefold {

/// Paints boards for the screen and for paper. The theme must outlive it.
class BoardPainter {
public:
    /// The margin that line numbers need, as a share of the board.
    static constexpr qreal numberMargin = 0.04;

    BoardPainter(const BoardGeometry& geometry, const Theme& theme, Proportions sizes = {});

    void paint(QPainter& painter, const Scene& scene) const;
    /// For a small picture on a screen. It has larger digits and no notes, and leaves out whatever
    /// else would be too small to read.
    void paintThumbnail(QPainter& painter, const Scene& scene) const;
    /// All that lies between and around the cells, for a view that paints those itself.
    void paintOverCells(QPainter& painter, const Scene& scene) const;
    void paintCursor(QPainter& painter, Cell cell, const QColor& ink) const;

private:
    void paintThinLines(QPainter& painter, const Layout& layout, const QColor& color) const;
    void paintThickLines(QPainter& painter, const Scene& scene) const;
    void paintExtraHouses(QPainter& painter, const Layout& layout) const;
    void paintCage(QPainter& painter, const Cage& cage, bool isEmphasized) const;
    void paintThumbnailCell(QPainter& painter, Cell cell, CellLook look) const;
    void paintThumbnailCage(QPainter& painter, const Cage& cage) const;
    void paintPlayerLinks(QPainter& painter, const Scene& scene) const;
    void paintLineNumbers(QPainter& painter, const Layout& layout) const;
    /// A share of a cell, in whole thin lines, which on a screen are pixels.
    [[nodiscard]] qreal inThinLines(qreal share) const;

    BoardGeometry m_geometry;
    const Theme* m_theme;
    Proportions m_sizes;
};

} // namespace ninefold
