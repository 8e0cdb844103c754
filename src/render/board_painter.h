#pragma once

#include "render/art/art_painter.h"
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

    /// Nothing that lies under fog is painted, even if the scene has it.
    void paint(QPainter& painter, Scene scene) const;
    /// For a small picture on a screen. It has larger digits and no notes, and leaves out whatever
    /// else would be too small to read.
    void paintThumbnail(QPainter& painter, Scene scene) const;

    // The rest is for a view that paints the cells itself. The artwork is that of the scene's
    // layout, and the scene must be `inView`.

    /// With `scale` pixels to each of the geometry's units.
    [[nodiscard]] Underlay underlayOf(const Scene& scene, const Artwork& artwork, qreal scale,
                                      bool isThumbnail = false) const;
    [[nodiscard]] Table<Cell, Ground> groundsOf(const Layout& layout, const Artwork& artwork,
                                                const Underlay& underlay) const;
    /// What shows between the cells where a setter has masked the lines.
    void paintBacking(QPainter& painter, const Layout& layout) const;
    /// All that lies over the digits and around them.
    void paintOverCells(QPainter& painter, const Scene& scene, const Artwork& artwork,
                        const QRegion& region = {}) const;
    /// It passes behind the clues on the cell's edges and corners.
    void paintCursor(QPainter& painter, const Scene& scene, const Artwork& artwork, Cell cell,
                     const QColor& ink) const;

private:
    /// The fills and the underlay.
    Table<Cell, Ground> paintUnderDigits(QPainter& painter, const Scene& scene,
                                         const Artwork& artwork, bool isThumbnail) const;
    void paintUnderlay(QPainter& painter, const Scene& scene, const Artwork& artwork,
                       const ArtPainter::Options& options) const;
    void paintLines(QPainter& painter, const Scene& scene, bool isThumbnail) const;
    void paintThinLines(QPainter& painter, const Layout& layout, const QColor& color) const;
    void paintThickLines(QPainter& painter, const Scene& scene) const;
    void paintFills(QPainter& painter, const Scene& scene) const;
    void paintThumbnailDigit(QPainter& painter, Cell cell, CellLook look, Ground ground) const;
    void paintPlayerLinks(QPainter& painter, const Scene& scene) const;
    void paintLineNumbers(QPainter& painter, const Layout& layout) const;

    BoardGeometry m_geometry;
    const Theme* m_theme;
    Proportions m_sizes;
};

} // namespace ninefold
