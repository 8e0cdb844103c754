#pragma once

#include "render/art/palette.h"
#include "render/board_geometry.h"

#include <QRegion>

class QPainter;

namespace ninefold {

/// The least side of a thumbnail's cell, in the screen's units, that has room for each of these.
namespace thumbnail {
inline constexpr qreal sideForDigits = 7.5;
inline constexpr qreal sideForLines = 10;
inline constexpr qreal sideForSums = 27;
} // namespace thumbnail

/// Paints artwork onto a board. What it is given must outlive it.
class ArtPainter {
public:
    struct Options {
        std::vector<ClueId> lit{};
        /// A dashed fence around just these cells stands out.
        CellSet emphasized{};
        /// Of a fence's label, as a share of a cell.
        qreal labelSize = 0.22;
        /// It leaves out what would be too small to read.
        bool isThumbnail = false;
        /// Unless it is empty, what lies outside it is skipped.
        QRegion region{};
        /// What lies under these is only clipped, so they may be set only to paint an image.
        CellSet fogged{};
        /// A mask leaves a hole, which only an image of its own can have.
        bool masksErase = false;
    };

    ArtPainter(QPainter& painter, const BoardGeometry& geometry, const Theme& theme,
               Options options);

    /// Up to the lines of the grid.
    void paintUnderDigits(const Artwork& artwork) const;
    /// What a setter put between those lines and the digits.
    void paintOverlays(const Artwork& artwork) const;
    void paintOverLines(const Artwork& artwork) const;
    /// Only the topmost layer of those over the lines.
    void paintSigns(const Artwork& artwork) const;

private:
    void paintLayers(const Artwork& artwork, art::Layer lowest, art::Layer highest) const;
    [[nodiscard]] art::Light lightOn(const art::Piece& piece) const;
    /// Returns the color of the paint, and sets the painter to erase if that is a mask.
    [[nodiscard]] QColor prepareColor(const art::Paint& paint, art::Light light) const;
    void paint(const art::Path& path, art::Light light) const;
    void paint(const art::Text& text, art::Light light) const;
    void paint(const art::Fence& fence, art::Light light) const;
    void paintEdges(const art::Fence& fence, qreal width, const QColor& ink) const;
    void paintDashes(const art::Fence& fence, art::Light light) const;
    /// Returns the room that it takes.
    [[nodiscard]] QRectF paintLabel(const art::Fence& fence, const QColor& ink) const;

    QPainter& m_painter;
    const BoardGeometry& m_geometry;
    const Theme& m_theme;
    Options m_options;
};

} // namespace ninefold
