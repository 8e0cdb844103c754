#include "render/board_painter.h"

#include "game/candidate_marks.h"
#include "render/art/clue_art.h"
#include "render/digit_face.h"
#include "render/fog_painter.h"
#include "render/link_painter.h"
#include "render/pen_painter.h"
#include "render/shapes.h"

#include <QPaintEngine>

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

/// If it has, the grid's lines are part of the underlay, since a setter may draw over them.
bool hasSetterArt(const Layout& layout)
{
    const Publication* publication = layout.publication();
    return publication
           && (publication->drawsAll || !publication->drawings.empty() || publication->fog);
}

bool hasEmoji(const Artwork& artwork)
{
    return std::ranges::any_of(artwork, [](const art::Piece& piece) {
        if (const auto* fence = std::get_if<art::Fence>(&piece.form))
            return fence->label && needsPictureInPdf(fence->label->text);
        const auto* text = std::get_if<art::Text>(&piece.form);
        return text && needsPictureInPdf(text->text);
    });
}

/// All around `place` but a setter's dots and the like, as far as they are in view.
QPainterPath clearOfSigns(const QRectF& place, const Artwork& artwork, const Layout& layout)
{
    constexpr int mostSigns = 16;
    const CellSet lit = layout.cells() - layout.foggedCells();
    QPainterPath signs;
    signs.setFillRule(Qt::WindingFill);
    for (int count = 0; const art::Piece& piece : artwork) {
        const QRectF bounds = piece.standsOnLine ? art::boundsOf(piece) : QRectF();
        const auto showsIt = [&](Cell cell) { return bounds.intersects(art::squareOf(cell)); };
        if (bounds.intersects(place) && std::ranges::any_of(lit, showsIt) && ++count <= mostSigns)
            signs.addEllipse(bounds);
    }
    QPainterPath clear;
    clear.addRect(inset(place, -1));
    // Qt flattens curves to subtract them, which is too coarse if the unit is a whole cell.
    const QTransform fine = QTransform::fromScale(1000, 1000);
    return fine.inverted().map(fine.map(clear) - fine.map(signs));
}

} // namespace

BoardPainter::BoardPainter(const BoardGeometry& geometry, const Theme& theme, Proportions sizes)
    : m_geometry(geometry), m_theme(&theme), m_sizes(sizes)
{
}

void BoardPainter::paint(QPainter& painter, Scene scene) const
{
    // A text that grew any more would leave the shape that it stands in.
    constexpr qreal mostGrowth = 1.35;
    scene.position = inView(scene.position);
    Artwork artwork = artworkOf(scene.position.layout());
    enlargeSigns(artwork, m_sizes.leastSign, mostGrowth);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    const Table<Cell, Ground> grounds = paintUnderDigits(painter, scene, artwork, false);
    for (const Cell cell : scene.position.layout().cells())
        CellPainter(painter, m_geometry.cellRect(cell), *m_theme, m_sizes, grounds[cell])
            .paintContent(lookOf(scene, cell));
    paintOverCells(painter, scene, artwork);
    painter.restore();
}

void BoardPainter::paintThumbnail(QPainter& painter, Scene scene) const
{
    scene.position = inView(scene.position);
    const Layout& layout = scene.position.layout();
    const Artwork artwork = artworkOf(layout);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!hasSetterArt(layout))
        painter.fillRect(m_geometry.bounds(), m_theme->cell);
    const Table<Cell, Ground> grounds = paintUnderDigits(painter, scene, artwork, true);
    for (const Cell cell : layout.cells())
        paintThumbnailDigit(painter, cell, lookOf(scene, cell), grounds[cell]);
    if (!hasSetterArt(layout))
        paintLines(painter, scene, true);
    ArtPainter(painter, m_geometry, *m_theme,
               {.lit = scene.litClues, .labelSize = m_sizes.sum, .isThumbnail = true})
        .paintOverLines(artwork);
    painter.restore();
}

Underlay BoardPainter::underlayOf(const Scene& scene, const Artwork& artwork, qreal scale,
                                  bool isThumbnail) const
{
    const Layout& layout = scene.position.layout();
    if (!hasSetterArt(layout) && std::ranges::none_of(artwork, &art::Piece::isUnderDigits))
        return {};
    // Its pixels are those of the board, whose corner lies on one.
    const QPointF corner = m_geometry.bounds().topLeft();
    const QRectF outer = m_geometry.outerBounds().translated(-corner);
    const QRect pixels = QRectF(outer.topLeft() * scale, outer.size() * scale).toAlignedRect();
    const QRectF place(corner + QPointF(pixels.topLeft()) / scale, QSizeF(pixels.size()) / scale);
    const auto imageOf = [&](const Artwork& pieces) {
        QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.scale(scale, scale);
        painter.translate(-place.topLeft());
        paintUnderlay(painter, scene, pieces,
                      {.lit = scene.litClues,
                       .labelSize = m_sizes.sum,
                       .isThumbnail = isThumbnail,
                       .fogged = layout.foggedCells(),
                       .masksErase = true});
        return image;
    };
    Artwork uncovered = artwork;
    const bool hasCovers = std::erase_if(uncovered, std::mem_fn(&art::Piece::coversCells)) > 0;
    return {imageOf(artwork), place, hasCovers ? imageOf(uncovered) : QImage()};
}

Table<Cell, Ground> BoardPainter::groundsOf(const Layout& layout, const Artwork& artwork,
                                            const Underlay& underlay) const
{
    Table<Cell, Ground> grounds;
    for (const Cell cell :
         hasSetterArt(layout) && !underlay.image.isNull() ? layout.cells() : CellSet())
        grounds[cell] = underlay.groundOf(cell, m_geometry, *m_theme);
    for (const Cell cell : cellsCrossedBy(artwork) - layout.foggedCells())
        grounds[cell].notes = std::max(grounds[cell].notes, Ground::Ink::Backed);
    return grounds;
}

void BoardPainter::paintBacking(QPainter& painter, const Layout& layout) const
{
    if (hasSetterArt(layout) && m_theme->cell != m_theme->window)
        painter.fillRect(inset(m_geometry.fromCells().mapRect(QRectF(gridRectOf(layout))),
                               m_geometry.lines().thin / 2),
                         m_theme->cell);
}

Table<Cell, Ground> BoardPainter::paintUnderDigits(QPainter& painter, const Scene& scene,
                                                   const Artwork& artwork, bool isThumbnail) const
{
    // In pixels along the board. The first is 400 to the inch on a whole page.
    constexpr qreal sideToPrint = 2200;
    constexpr qreal sideToJudge = 500;
    const Layout& layout = scene.position.layout();
    const ArtPainter::Options options{
        .lit = scene.litClues, .labelSize = m_sizes.sum, .isThumbnail = isThumbnail};
    paintBacking(painter, layout);
    paintFills(painter, scene);
    if (!hasSetterArt(layout)) {
        paintUnderlay(painter, scene, artwork, options);
        return groundsOf(layout, artwork, {});
    }
    const bool isScreen = painter.paintEngine()->type() == QPaintEngine::Raster;
    // In a PDF, a drawing that is only clipped could be taken out from under the fog.
    const bool needsImage = isScreen || !layout.foggedCells().empty() || hasEmoji(artwork);
    const QRectF outer = m_geometry.outerBounds();
    const qreal scale = isScreen ? painter.deviceTransform().m11()
                                 : (needsImage ? sideToPrint : sideToJudge)
                                       / std::max(outer.width(), outer.height());
    const Underlay underlay = underlayOf(scene, artwork, scale, isThumbnail);
    painter.save();
    if (needsImage) {
        painter.setRenderHint(QPainter::LosslessImageRendering);
        painter.drawImage(underlay.place, underlay.image);
    } else {
        painter.setClipRect(outer, Qt::IntersectClip);
        paintUnderlay(painter, scene, artwork, options);
    }
    painter.restore();
    const Table<Cell, Ground> grounds = groundsOf(layout, artwork, underlay);
    for (const Cell cell : layout.cells()) {
        if (const CellFill fill = lookOf(scene, cell).fill; grounds[cell].needsRimFor(fill))
            underlay.paintRim(painter, m_geometry.cellRect(cell), fill, *m_theme);
    }
    return grounds;
}

void BoardPainter::paintUnderlay(QPainter& painter, const Scene& scene, const Artwork& artwork,
                                 const ArtPainter::Options& options) const
{
    const Layout& layout = scene.position.layout();
    const ArtPainter art(painter, m_geometry, *m_theme, options);
    if (!layout.foggedCells().empty())
        paintFog(painter, layout, m_geometry, *m_theme);
    art.paintUnderDigits(artwork);
    if (hasSetterArt(layout)) {
        paintLines(painter, scene, options.isThumbnail);
        art.paintOverlays(artwork);
    }
}

void BoardPainter::paintLines(QPainter& painter, const Scene& scene, bool isThumbnail) const
{
    const Layout& layout = scene.position.layout();
    // Lines so close together would turn the board gray.
    const bool isCrowded = isThumbnail && m_geometry.cellSide() < thumbnail::sideForLines;
    // An opaque line would be lost on fog, or on a fill of its own gray.
    const QColor color = hasSetterArt(layout) ? art::thinned(m_theme->thinLine, m_theme->cell, 0)
                                              : m_theme->thinLine;
    paintThinLines(painter, layout, faded(color, color.alphaF() * (isCrowded ? 0.5F : 1)));
    if (!layout.isDrawnBySetter())
        paintThickLines(painter, scene);
}

void BoardPainter::paintFills(QPainter& painter, const Scene& scene) const
{
    for (const Cell cell : scene.position.layout().cells())
        CellPainter(painter, m_geometry.cellRect(cell), *m_theme)
            .paintFill(lookOf(scene, cell).fill);
}

void BoardPainter::paintThumbnailDigit(QPainter& painter, Cell cell, CellLook look,
                                       Ground ground) const
{
    const QRectF rect = m_geometry.cellRect(cell);
    const qreal side = rect.width();
    const bool isDot = look.digit && side < thumbnail::sideForDigits;
    if (isDot)
        look.digit.reset();
    const bool hasSums = look.notes.grid.isCaged && side >= thumbnail::sideForSums;
    look.notes = {};
    // The smaller the cell, the more of it a digit takes.
    const qreal digit = hasSums ? m_sizes.digit : std::clamp(1.1 - side / 45, 0.66, 0.95);
    CellPainter(painter, rect, *m_theme, {.digit = digit}, ground).paintContent(look);
    if (isDot) {
        const qreal margin = side > 2 * m_geometry.lines().thin ? m_geometry.inThinLines(0.22) : 0;
        painter.fillRect(inset(rect, margin),
                         faded(look.isGiven ? m_theme->given : m_theme->entry, 0.6F));
    }
}

void BoardPainter::paintOverCells(QPainter& painter, const Scene& scene, const Artwork& artwork,
                                  const QRegion& region) const
{
    const Layout& layout = scene.position.layout();
    if (!hasSetterArt(layout))
        paintLines(painter, scene, false);
    ArtPainter(painter, m_geometry, *m_theme,
               {.lit = scene.litClues,
                .emphasized = scene.emphasized,
                .labelSize = m_sizes.sum,
                .region = region})
        .paintOverLines(artwork);
    paintPenMarks(painter, scene, m_geometry, *m_theme);
    if (scene.noteStyle == NoteStyle::FixedPlaces)
        paintPlayerLinks(painter, scene);
    if (scene.numbersLines)
        paintLineNumbers(painter, layout);
}

void BoardPainter::paintThinLines(QPainter& painter, const Layout& layout,
                                  const QColor& color) const
{
    const qreal thin = m_geometry.lines().thin;
    const QRectF grid = inset(m_geometry.bounds(), m_geometry.lines().thick - thin);
    const qreal pitch = m_geometry.cellSide() + thin;
    // A setter's board may have no frame.
    const int skipped = layout.isDrawnBySetter() ? 0 : 1;
    for (int row = skipped; row <= layout.rowCount() - skipped; ++row)
        painter.fillRect(QRectF(grid.left(), grid.top() + row * pitch, grid.width(), thin), color);
    for (int column = skipped; column <= layout.columnCount() - skipped; ++column)
        painter.fillRect(QRectF(grid.left() + column * pitch, grid.top(), thin, grid.height()),
                         color);
}

void BoardPainter::paintThickLines(QPainter& painter, const Scene& scene) const
{
    const Layout& layout = scene.position.layout();
    const auto [thin, thick] = m_geometry.lines();
    const QRectF bounds = m_geometry.bounds();
    const auto paintThick = [&, half = thick / 2](const QLineF& line) {
        painter.fillRect(inset(QRectF(line.p1(), line.p2()), -half), m_theme->thickLine);
    };
    for (const CellSet region : scene.draftRegions ? *scene.draftRegions : layout.plan().regions) {
        for (const QLineF& edge : m_geometry.outlineOf(region, -thin / 2)) {
            if (inset(bounds, thick).contains(edge.center()))
                paintThick(edge);
        }
    }
    for (const QLineF& edge : m_geometry.outlineOf(layout.cells(), -thick / 2))
        paintThick(edge);
}

void BoardPainter::paintPlayerLinks(QPainter& painter, const Scene& scene) const
{
    const Smooth smooth(painter);
    const auto paintRing = [&](Candidate end, qreal weight) {
        const qreal radius = noteRingRadius(m_geometry);
        painter.setPen(QPen(m_theme->entry, markLineWidth(m_geometry) * weight));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(m_geometry.noteRect(end).center(), radius, radius);
    };
    std::vector<LinkLine> lines;
    for (const auto& [from, to, strength] : shownLinks(scene.position)) {
        paintRing(from, 0.7);
        paintRing(to, 0.7);
        lines.push_back({from, to,
                         strength == NoteLink::Strength::Strong ? Stroke::Solid : Stroke::Dashed,
                         m_theme->entry});
    }
    if (scene.linkStart)
        paintRing(*scene.linkStart, 1.8);
    if (!lines.empty())
        paintLinks(painter, lines, scene, m_geometry);
}

void BoardPainter::paintCursor(QPainter& painter, const Scene& scene, const Artwork& artwork,
                               Cell cell, const QColor& ink) const
{
    const qreal pixel = m_geometry.lines().thin;
    const qreal width = pixel * std::max(3, qRound(m_geometry.cellSide() / pixel / 24));
    const Smooth smooth(painter);
    painter.setPen(QPen(ink, width));
    painter.setBrush(Qt::NoBrush);
    const QRectF outside = inset(m_geometry.cellRect(cell), -pixel);
    if (const Layout& layout = scene.position.layout(); hasSetterArt(layout))
        painter.setClipPath(
            m_geometry.fromCells().map(clearOfSigns(art::squareOf(cell), artwork, layout)),
            Qt::IntersectClip);
    painter.drawRoundedRect(inset(outside, width / 2), width, width);

    QPainterPath frame;
    frame.addRect(outside);
    frame.addRect(inset(outside, width));
    painter.setClipPath(frame, Qt::IntersectClip);
    ArtPainter(painter, m_geometry, *m_theme,
               {.lit = scene.litClues, .region = outside.toAlignedRect()})
        .paintSigns(artwork);
}

void BoardPainter::paintLineNumbers(QPainter& painter, const Layout& layout) const
{
    const QRectF bounds = m_geometry.outerBounds();
    const qreal margin = std::max(bounds.width(), bounds.height()) * numberMargin;
    const DigitFace face(std::max(11., margin * 0.5), QFont::Normal);
    for (int line = 0; line < layout.side(); ++line) {
        const QString number = QString::number(line + 1);
        const QPointF center = m_geometry.cellRect(Cell::at(line, line)).center();
        if (line < layout.columnCount())
            face.draw(painter, {center.x(), bounds.top() - margin / 2}, number, m_theme->note);
        if (line < layout.rowCount())
            face.draw(painter, {bounds.left() - margin / 2, center.y()}, number, m_theme->note);
    }
}

} // namespace ninefold
