#include "render/board_painter.h"

#include "game/candidate_marks.h"
#include "render/art/art_painter.h"
#include "render/art/clue_art.h"
#include "render/digit_face.h"
#include "render/link_painter.h"
#include "render/shapes.h"

#include <algorithm>

namespace ninefold {
namespace {

// The least side of a thumbnail's cell, in the screen's units, that has room for each of these.
constexpr qreal sideForDigits = 7.5;
constexpr qreal sideForLines = 10;
constexpr qreal sideForSums = 27;

} // namespace

BoardPainter::BoardPainter(const BoardGeometry& geometry, const Theme& theme, Proportions sizes)
    : m_geometry(geometry), m_theme(&theme), m_sizes(sizes)
{
}

void BoardPainter::paint(QPainter& painter, const Scene& scene) const
{
    const Artwork artwork = artworkOf(scene.position.layout().plan());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintFills(painter, scene);
    paintUnderDigits(painter, scene, artwork);
    const CellSet crossed = cellsCrossedBy(artwork);
    for (const Cell cell : scene.position.layout().cells())
        CellPainter(painter, m_geometry.cellRect(cell), *m_theme, m_sizes, crossed.contains(cell))
            .paintContent(lookOf(scene, cell));
    paintOverCells(painter, scene, artwork);
    painter.restore();
}

void BoardPainter::paintThumbnail(QPainter& painter, const Scene& scene) const
{
    const Layout& layout = scene.position.layout();
    const Artwork artwork = artworkOf(layout.plan());
    const ArtPainter art(painter, m_geometry, *m_theme,
                         {.lit = scene.litClues, .labelSize = m_sizes.sum, .isThumbnail = true});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(m_geometry.bounds(), m_theme->cell);
    paintFills(painter, scene);
    art.paintUnderDigits(artwork);
    for (const Cell cell : layout.cells())
        paintThumbnailDigit(painter, cell, lookOf(scene, cell));
    // Lines so close together would turn the board gray.
    paintThinLines(painter, layout,
                   faded(m_theme->thinLine, m_geometry.cellSide() >= sideForLines ? 1 : 0.5F));
    paintThickLines(painter, scene);
    art.paintOverLines(artwork);
    painter.restore();
}

void BoardPainter::paintFills(QPainter& painter, const Scene& scene) const
{
    for (const Cell cell : scene.position.layout().cells())
        CellPainter(painter, m_geometry.cellRect(cell), *m_theme)
            .paintFill(lookOf(scene, cell).fill);
}

void BoardPainter::paintThumbnailDigit(QPainter& painter, Cell cell, CellLook look) const
{
    const QRectF rect = m_geometry.cellRect(cell);
    const qreal side = rect.width();
    const bool isDot = look.digit && side < sideForDigits;
    if (isDot)
        look.digit.reset();
    const bool hasSums = look.notes.grid.isCaged && side >= sideForSums;
    look.notes = {};
    // The smaller the cell, the more of it a digit takes.
    const qreal digit = hasSums ? m_sizes.digit : std::clamp(1.1 - side / 45, 0.66, 0.95);
    CellPainter(painter, rect, *m_theme, {.digit = digit}).paintContent(look);
    if (isDot) {
        const qreal margin = side > 2 * m_geometry.lines().thin ? m_geometry.inThinLines(0.22) : 0;
        painter.fillRect(inset(rect, margin),
                         faded(look.isGiven ? m_theme->given : m_theme->entry, 0.6F));
    }
}

void BoardPainter::paintUnderDigits(QPainter& painter, const Scene& scene,
                                    const Artwork& artwork) const
{
    ArtPainter(painter, m_geometry, *m_theme, {.lit = scene.litClues}).paintUnderDigits(artwork);
}

void BoardPainter::paintOverCells(QPainter& painter, const Scene& scene, const Artwork& artwork,
                                  const QRegion& region) const
{
    const Layout& layout = scene.position.layout();
    paintThinLines(painter, layout, m_theme->thinLine);
    paintThickLines(painter, scene);
    ArtPainter(painter, m_geometry, *m_theme,
               {.lit = scene.litClues,
                .emphasized = scene.emphasized,
                .labelSize = m_sizes.sum,
                .region = region})
        .paintOverLines(artwork);
    if (scene.noteStyle == NoteStyle::FixedPlaces)
        paintPlayerLinks(painter, scene);
    if (scene.numbersLines)
        paintLineNumbers(painter, layout);
}

void BoardPainter::paintThinLines(QPainter& painter, const Layout& layout,
                                  const QColor& color) const
{
    const qreal thin = m_geometry.lines().thin;
    const QRectF bounds = m_geometry.bounds();
    for (int line = 1; line < layout.side(); ++line) {
        const QPointF after = m_geometry.cellRect(Cell::at(line, line)).topLeft();
        painter.fillRect(QRectF(bounds.left(), after.y() - thin, bounds.width(), thin), color);
        painter.fillRect(QRectF(after.x() - thin, bounds.top(), thin, bounds.height()), color);
    }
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
    const qreal margin = bounds.width() * numberMargin;
    const DigitFace face(std::max(11., margin * 0.5), QFont::Normal);
    for (int line = 0; line < layout.side(); ++line) {
        const QString number = QString::number(line + 1);
        const QPointF center = m_geometry.cellRect(Cell::at(line, line)).center();
        face.draw(painter, {center.x(), bounds.top() - margin / 2}, number, m_theme->note);
        face.draw(painter, {bounds.left() - margin / 2, center.y()}, number, m_theme->note);
    }
}

} // namespace ninefold
