#include "render/art/art_painter.h"

#include "render/digit_face.h"
#include "render/shapes.h"

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

/// On a thumbnail, in the screen's units.
constexpr qreal smallestText = 6;

/// From one fence to the next within it, as a share of a cell.
constexpr qreal fenceStep = 0.05;

/// Such a piece is left out whole, since a corner that sticks out of the board would give it away.
bool liesUnderFog(CellSet fogged, const art::Piece& piece, const QRectF& board)
{
    const QRectF bounds = art::boundsOf(piece);
    if (!piece.isHiddenByFog || !inset(board, -0.5).contains(bounds)
        || !inset(board, 0.1).contains(bounds.center()))
        return false;
    const QRect cells = (bounds & board).toAlignedRect();
    return (blockAt(Cell::at(cells.top(), cells.left()), {cells.width(), cells.height()}) - fogged)
        .empty();
}

/// In the painter's units.
QPainterPath clearOf(CellSet fogged, const BoardGeometry& geometry)
{
    QPainterPath clear;
    clear.addRect(inset(geometry.outerBounds(), -geometry.cellSide()));
    for (const Cell cell : fogged)
        clear.addRect(geometry.fromCells().mapRect(art::squareOf(cell)));
    return clear;
}

} // namespace

ArtPainter::ArtPainter(QPainter& painter, const BoardGeometry& geometry, const Theme& theme,
                       Options options)
    : m_painter(painter), m_geometry(geometry), m_theme(theme), m_options(std::move(options))
{
}

void ArtPainter::paintUnderDigits(const Artwork& artwork) const
{
    paintLayers(artwork, art::Layer::Ground, art::Layer::Drawings);
}

void ArtPainter::paintOverlays(const Artwork& artwork) const
{
    paintLayers(artwork, art::Layer::Overlays, art::Layer::Overlays);
}

void ArtPainter::paintOverLines(const Artwork& artwork) const
{
    paintLayers(artwork, art::Layer::Rims, art::Layer::Signs);
}

void ArtPainter::paintSigns(const Artwork& artwork) const
{
    paintLayers(artwork, art::Layer::Signs, art::Layer::Signs);
}

void ArtPainter::paintLayers(const Artwork& artwork, art::Layer lowest, art::Layer highest) const
{
    std::vector<const art::Piece*> shown;
    for (const art::Piece& piece : artwork) {
        if (piece.layer >= lowest && piece.layer <= highest
            && (m_options.region.isEmpty()
                || m_options.region.intersects(
                    inset(m_geometry.fromCells().mapRect(art::boundsOf(piece)), -2).toRect())))
            shown.push_back(&piece);
    }
    // The branches of a thermometer share their bulb, which must be gold if one of them is.
    std::ranges::stable_sort(shown, {}, [this](const art::Piece* piece) {
        return std::pair(piece->layer, lightOn(*piece) == art::Light::Lit);
    });
    const Smooth smooth(m_painter);
    if (!m_options.fogged.empty()) {
        std::erase_if(shown, [this](const art::Piece* piece) {
            return liesUnderFog(m_options.fogged, *piece, QRectF({}, m_geometry.size()));
        });
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.setClipPath(clearOf(m_options.fogged, m_geometry));
        m_painter.setRenderHint(QPainter::Antialiasing);
    }
    for (const art::Piece* piece : shown) {
        if (!m_options.fogged.empty() && m_painter.hasClipping() != piece->isHiddenByFog)
            m_painter.setClipping(piece->isHiddenByFog);
        std::visit([&](const auto& form) { paint(form, lightOn(*piece)); }, piece->form);
    }
}

art::Light ArtPainter::lightOn(const art::Piece& piece) const
{
    if (m_options.lit.empty() || !piece.clue)
        return art::Light::Usual;
    return std::ranges::count(m_options.lit, piece.clue) > 0 ? art::Light::Lit : art::Light::Dimmed;
}

QColor ArtPainter::prepareColor(const art::Paint& paint, art::Light light) const
{
    if (m_options.masksErase)
        m_painter.setCompositionMode(paint.tone == art::Tone::Mask
                                         ? QPainter::CompositionMode_DestinationOut
                                         : QPainter::CompositionMode_SourceOver);
    return art::colorIn(m_theme, paint, light);
}

void ArtPainter::paint(const art::Path& path, art::Light light) const
{
    const QPainterPath placed = m_geometry.fromCells().map(path.path);
    // An opaque color is thinned for the cell's fill to show, but still hides other drawings.
    if (path.fill.tone == art::Tone::Wash && path.fill.hue.alpha() == 255)
        m_painter.fillPath(placed, prepareColor({art::Tone::Mask, Qt::white}, light));
    if (const QColor fill = prepareColor(path.fill, light); fill.alpha() > 0)
        m_painter.fillPath(placed, fill);
    if (const QColor ink = prepareColor(path.stroke, light); ink.alpha() > 0) {
        // A mask must leave nothing of a thin line that it runs along.
        const qreal least = path.stroke.tone == art::Tone::Mask ? 1.5
                            : m_options.isThumbnail             ? 0.7
                                                                : 1;
        const qreal width =
            std::max(path.width * m_geometry.cellSide(), m_geometry.lines().thin * least);
        QPen pen(ink, width, Qt::SolidLine, path.cap, path.join);
        pen.setMiterLimit(4);
        if (QList<qreal> dashes = path.dashes; !dashes.empty()) {
            for (qreal& dash : dashes)
                dash *= m_geometry.fromCells().m11() / width;
            pen.setDashPattern(dashes);
        }
        m_painter.strokePath(placed, pen);
    }
}

void ArtPainter::paint(const art::Text& text, art::Light light) const
{
    const qreal size = text.size * m_geometry.cellSide();
    const QPointF center = m_geometry.fromCells().map(text.center);
    QColor ink = prepareColor(text.ink, light);
    if (text.ground.tone != art::Tone::None) {
        const QColor ground = art::seenOn(m_theme.cell, art::colorIn(m_theme, text.ground, light));
        ink = std::ranges::max({text.ink.hue, ink}, {},
                               [&](const QColor& each) { return art::contrastOf(each, ground); });
    }
    if (!m_options.isThumbnail || size >= smallestText || text.ink.tone >= art::Tone::Mask) {
        const DigitFace face(size, text.weight);
        const Smooth smooth(m_painter);
        if (text.angle != 0)
            m_painter.setTransform(QTransform::fromTranslate(center.x(), center.y())
                                       .rotate(text.angle)
                                       .translate(-center.x(), -center.y()),
                                   true);
        if (text.halo.tone != art::Tone::None) {
            const Smooth keepsMode(m_painter);
            face.drawHalo(m_painter, center, text.text, prepareColor(text.halo, light));
        }
        face.draw(m_painter, center, text.text, ink);
    } else if (text.staysLegible) {
        DigitFace(std::min(smallestText + 2, 0.7 * m_geometry.cellSide()), QFont::Bold)
            .draw(m_painter, center, text.text, ink);
    } else if (text.ink.tone == art::Tone::Ink) {
        // Like the digits of such a thumbnail, it shows only that something is there.
        m_painter.fillRect(inset(QRectF(center, center), -0.35 * size), faded(ink, 0.6F));
    }
}

void ArtPainter::paint(const art::Fence& fence, art::Light light) const
{
    const qreal thin = m_geometry.lines().thin;
    const bool isTiny = m_options.isThumbnail && m_geometry.cellSide() < thumbnail::sideForLines;
    const QColor ink = prepareColor(fence.stroke, light);
    if (fence.isBold) {
        paintEdges(fence, m_geometry.lines().thick, ink);
    } else if (isTiny && fence.isDashed) {
        paintEdges(fence, thin, faded(m_theme.note, 0.45F * ink.alphaF()));
    } else if (fence.isDashed) {
        paintDashes(fence, light);
    } else if (!isTiny) {
        const qreal width = m_geometry.inThinLines(0.03);
        m_painter.setPen(QPen(ink, width));
        m_painter.drawLines(m_geometry.outlineOf(
            fence.places, width / 2 + thin + fence.depth * m_geometry.inThinLines(fenceStep)));
    }
}

void ArtPainter::paintEdges(const art::Fence& fence, qreal width, const QColor& ink) const
{
    if (ink.alpha() == 0)
        return;
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QLineF& edge : m_geometry.outlineOf(fence.places, -m_geometry.lines().thin / 2))
        m_painter.fillRect(inset(QRectF(edge.p1(), edge.p2()), -width / 2), ink);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void ArtPainter::paintDashes(const art::Fence& fence, art::Light light) const
{
    const qreal thin = m_geometry.lines().thin;
    const bool isEmphasized = fence.places == placesOf(m_options.emphasized);
    const bool isLit = light == art::Light::Lit;
    const qreal width = m_geometry.inThinLines(0.012) * (isEmphasized || isLit ? 2 : 1);
    const qreal rim = m_geometry.inThinLines(0.06) + width / 2;
    const qreal depth = rim + fence.depth * m_geometry.inThinLines(fenceStep);
    const auto inkOf = [&](const art::Paint& paint) {
        return isEmphasized ? m_theme.entry : prepareColor(paint, light);
    };

    const bool isSmall = m_options.isThumbnail && m_geometry.cellSide() < thumbnail::sideForSums;
    const QRectF label =
        fence.label && !isSmall ? paintLabel(fence, inkOf(fence.label->ink)) : QRectF();
    const QColor ink = inkOf(fence.stroke);
    if (ink.alpha() == 0)
        return;
    // On a thumbnail, dashes of a whole pixel would be as heavy as the digits.
    QPen pen(faded(ink, ink.alphaF() * (isSmall && thin >= 1 ? 0.75F : 1)), width,
             Qt::CustomDashLine, Qt::FlatCap);
    const qreal gap = std::max(2 * thin, m_geometry.inThinLines(0.04)) / width;
    const qreal dash = gap * (1 + 2 * fence.depth);
    pen.setDashPattern({dash, gap});
    for (QLineF line : m_geometry.outlineOf(fence.places, depth)) {
        const bool isLevel = line.dx() > line.dy();
        if (!label.isNull() && inset(label, -rim / 2).contains(line.p1()))
            line.setP1(isLevel ? QPointF(label.right() + rim / 2, line.y1())
                               : QPointF(line.x1(), label.bottom() + rim / 2));
        if (line.dx() < 0)
            continue;
        // The dashes keep their rhythm from one cell into the next.
        const QPointF from = line.p1() - m_geometry.bounds().topLeft();
        pen.setDashOffset(std::fmod((isLevel ? from.x() : from.y()) / width, dash + gap));
        m_painter.setPen(pen);
        m_painter.drawLine(line);
    }
}

QRectF ArtPainter::paintLabel(const art::Fence& fence, const QColor& ink) const
{
    const auto& [text, place, indent, paint, room] = fence.label.value();
    const qreal side = m_geometry.cellSide();
    qreal size = std::max(side * m_options.labelSize, m_options.isThumbnail ? 7.5 : 0);
    qreal width = 0.66 * size * static_cast<qreal>(text.size());
    if (room) {
        const qreal whole = DigitFace(size, QFont::DemiBold).widthOf(text) + size / 10;
        width = std::min(whole, (*room - 0.1) * side);
        size *= width / whole;
    }
    const qreal inward = fence.depth * fenceStep;
    const QRectF label(m_geometry.placeRect(place).topLeft()
                           + QPointF(0.05 + inward, 0.04 + inward) * side
                           + QPointF(0.66 * size * indent, 0),
                       QSizeF(width, 0.9 * size));
    if (room) {
        const Smooth keepsMode(m_painter);
        m_painter.fillRect(
            label, prepareColor({art::Tone::Mask, faded(Qt::white, 0.8F)}, art::Light::Usual));
    }
    DigitFace(size, QFont::DemiBold).draw(m_painter, label.center(), text, ink);
    return label;
}

} // namespace ninefold
