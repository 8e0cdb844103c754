#pragma once

#include "render/art/artwork.h"
#include "render/board_geometry.h"
#include "render/cell_painter.h"

#include <QRegion>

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
    /// For a view that paints the cells itself: what lies between their fills and their digits,
    /// and all that lies over and around them. The artwork is that of the scene's layout.
    void paintUnderDigits(QPainter& painter, const Scene& scene, const Artwork& artwork) const;
    void paintOverCells(QPainter& painter, const Scene& scene, const Artwork& artwork,
                        const QRegion& region = {}) const;
    /// It passes behind the clues on the cell's edges and corners.
    void paintCursor(QPainter& painter, const Scene& scene, const Artwork& artwork, Cell cell,
                     const QColor& ink) const;

private:
    void paintThinLines(QPainter& painter, const Layout& layout, const QColor& color) const;
    void paintThickLines(QPainter& painter, const Scene& scene) const;
    void paintFills(QPainter& painter, const Scene& scene) const;
    void paintThumbnailDigit(QPainter& painter, Cell cell, CellLook look) const;
    void paintPlayerLinks(QPainter& painter, const Scene& scene) const;
    void paintLineNumbers(QPainter& painter, const Layout& layout) const;

    BoardGeometry m_geometry;
    const Theme* m_theme;
    Proportions m_sizes;
};

} // namespace ninefold
