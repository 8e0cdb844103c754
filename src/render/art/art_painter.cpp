#include "render/art/art_painter.h"

#include "render/digit_face.h"
#include "render/shapes.h"

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

// The least side of a thumbnail's cell, in the screen's units, that has room for each of these.
constexpr qreal sideForDashes = 10;
constexpr qreal sideForLabels = 27;
/// In the same units.
constexpr qreal smallestText = 6;

/// From one fence to the next within it, as a share of a cell.
constexpr qreal fenceStep = 0.05;

} // namespace

ArtPainter::ArtPainter(QPainter& painter, const BoardGeometry& geometry, const Theme& theme,
                       Options options)
    : m_painter(painter), m_geometry(geometry), m_theme(theme), m_options(std::move(options))
{
}

void ArtPainter::paintUnderDigits(const Artwork& artwork) const
{
    paintLayers(artwork, art::Layer::Areas, art::Layer::Strings);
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
    for (const art::Piece* piece : shown)
        std::visit([&](const auto& form) { paint(form, lightOn(*piece)); }, piece->form);
}

art::Light ArtPainter::lightOn(const art::Piece& piece) const
{
    if (m_options.lit.empty())
        return art::Light::Usual;
    return std::ranges::count(m_options.lit, piece.clue) > 0 ? art::Light::Lit : art::Light::Dimmed;
}

void ArtPainter::paint(const art::Path& path, art::Light light) const
{
    const QPainterPath placed = m_geometry.fromCells().map(path.path);
    if (const QColor fill = art::colorIn(m_theme, path.fill, light); fill.alpha() > 0)
        m_painter.fillPath(placed, fill);
    if (const QColor ink = art::colorIn(m_theme, path.stroke, light); ink.alpha() > 0) {
        const qreal width = std::max(path.width * m_geometry.cellSide(),
                                     m_geometry.lines().thin * (m_options.isThumbnail ? 0.7 : 1));
        m_painter.strokePath(placed, QPen(ink, width, Qt::SolidLine, path.cap, Qt::RoundJoin));
    }
}

void ArtPainter::paint(const art::Text& text, art::Light light) const
{
    const qreal size = text.size * m_geometry.cellSide();
    const QPointF center = m_geometry.fromCells().map(text.center);
    const QColor ink = art::colorIn(m_theme, text.ink, light);
    if (!m_options.isThumbnail || size >= smallestText) {
        DigitFace(size, QFont::DemiBold).draw(m_painter, center, text.text, ink);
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
    const bool isTiny = m_options.isThumbnail && m_geometry.cellSide() < sideForDashes;
    if (isTiny && fence.isDashed) {
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (const QLineF& edge : m_geometry.outlineOf(fence.cells, -thin / 2))
            m_painter.fillRect(inset(QRectF(edge.p1(), edge.p2()), -thin / 2),
                               faded(m_theme.note, 0.45F));
        m_painter.setRenderHint(QPainter::Antialiasing);
    } else if (fence.isDashed) {
        paintDashes(fence, light);
    } else if (!isTiny) {
        const qreal width = m_geometry.inThinLines(0.03);
        m_painter.setPen(QPen(art::colorIn(m_theme, fence.stroke, light), width));
        m_painter.drawLines(m_geometry.outlineOf(
            fence.cells, width / 2 + thin + fence.depth * m_geometry.inThinLines(fenceStep)));
    }
}

void ArtPainter::paintDashes(const art::Fence& fence, art::Light light) const
{
    const qreal thin = m_geometry.lines().thin;
    const bool isEmphasized = fence.cells == m_options.emphasized;
    const bool isLit = light == art::Light::Lit;
    const qreal width = m_geometry.inThinLines(0.012) * (isEmphasized || isLit ? 2 : 1);
    const qreal rim = m_geometry.inThinLines(0.06) + width / 2;
    const qreal depth = rim + fence.depth * m_geometry.inThinLines(fenceStep);
    const auto inkOf = [&](const art::Paint& paint) {
        return isEmphasized ? m_theme.entry : art::colorIn(m_theme, paint, light);
    };

    const bool isSmall = m_options.isThumbnail && m_geometry.cellSide() < sideForLabels;
    const QRectF label = fence.label && !isSmall
                             ? paintLabel(fence, inkOf({art::Tone::Ink, fence.stroke.hue}))
                             : QRectF();
    // On a thumbnail, dashes of a whole pixel would be as heavy as the digits.
    QPen pen(faded(inkOf(fence.stroke), isSmall && thin >= 1 ? 0.75F : 1), width,
             Qt::CustomDashLine, Qt::FlatCap);
    const qreal gap = std::max(2 * thin, m_geometry.inThinLines(0.04)) / width;
    const qreal dash = gap * (1 + 2 * fence.depth);
    pen.setDashPattern({dash, gap});
    for (QLineF line : m_geometry.outlineOf(fence.cells, depth)) {
        const bool isLevel = line.dx() > line.dy();
        if (!label.isNull() && inset(label, -rim / 2).contains(line.p1()))
            line.setP1(isLevel ? QPointF(label.right() + rim / 2, line.y1())
                               : QPointF(line.x1(), label.bottom() + rim / 2));
        // The dashes keep their rhythm from one cell into the next.
        const QPointF from = line.p1() - m_geometry.bounds().topLeft();
        pen.setDashOffset(std::fmod((isLevel ? from.x() : from.y()) / width, dash + gap));
        m_painter.setPen(pen);
        m_painter.drawLine(line);
    }
}

QRectF ArtPainter::paintLabel(const art::Fence& fence, const QColor& ink) const
{
    const auto& [text, cell, indent] = fence.label.value();
    const qreal side = m_geometry.cellSide();
    const qreal size = std::max(side * m_options.labelSize, m_options.isThumbnail ? 7.5 : 0);
    const qreal inward = fence.depth * fenceStep;
    const QRectF label(m_geometry.cellRect(cell).topLeft()
                           + QPointF(0.05 + inward, 0.04 + inward) * side
                           + QPointF(0.66 * size * indent, 0),
                       QSizeF(0.66 * static_cast<qreal>(text.size()), 0.9) * size);
    DigitFace(size, QFont::DemiBold).draw(m_painter, label.center(), text, ink);
    return label;
}

} // namespace ninefold
