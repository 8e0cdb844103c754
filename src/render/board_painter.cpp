#include "render/board_painter.h"

#include "game/candidate_marks.h"
#include "render/digit_face.h"
#include "render/link_painter.h"
#include "render/shapes.h"

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

// The least side of a thumbnail's cell, in the screen's units, that has room for each of these.
constexpr qreal sideForDigits = 7.5;
constexpr qreal sideForDashes = 10;
constexpr qreal sideForSums = 27;

} // namespace

BoardPainter::BoardPainter(const BoardGeometry& geometry, const Theme& theme, Proportions sizes)
    : m_geometry(geometry), m_theme(&theme), m_sizes(sizes)
{
}

void BoardPainter::paint(QPainter& painter, const Scene& scene) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Cell cell : scene.position.layout().cells())
        CellPainter(painter, m_geometry.cellRect(cell), *m_theme, m_sizes)
            .paint(lookOf(scene, cell));
    paintOverCells(painter, scene);
    painter.restore();
}

void BoardPainter::paintThumbnail(QPainter& painter, const Scene& scene) const
{
    const Layout& layout = scene.position.layout();
    const bool hasRoom = m_geometry.cellSide() >= sideForDashes;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(m_geometry.bounds(), m_theme->cell);
    for (const Cell cell : layout.cells())
        paintThumbnailCell(painter, cell, lookOf(scene, cell));
    // Lines so close together would turn the board gray.
    paintThinLines(painter, layout, faded(m_theme->thinLine, hasRoom ? 1 : 0.5F));
    for (const Cage& cage : layout.cages())
        paintThumbnailCage(painter, cage);
    paintThickLines(painter, scene);
    if (hasRoom)
        paintExtraHouses(painter, layout);
    painter.restore();
}

void BoardPainter::paintThumbnailCell(QPainter& painter, Cell cell, CellLook look) const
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
    CellPainter(painter, rect, *m_theme, {.digit = digit}).paint(look);
    if (isDot) {
        const qreal margin = side > 2 * m_geometry.lines().thin ? inThinLines(0.22) : 0;
        painter.fillRect(inset(rect, margin),
                         faded(look.isGiven ? m_theme->given : m_theme->entry, 0.6F));
    }
}

void BoardPainter::paintThumbnailCage(QPainter& painter, const Cage& cage) const
{
    const qreal side = m_geometry.cellSide();
    if (side >= sideForSums) {
        BoardPainter(m_geometry, *m_theme, {.sum = std::max(m_sizes.sum, 7.5 / side)})
            .paintCage(painter, cage, false);
    } else if (side >= sideForDashes) {
        // Dashes of a whole pixel would be as heavy as the digits.
        painter.setOpacity(m_geometry.lines().thin < 1 ? 1 : 0.75);
        paintCage(painter, {cage.cells, std::nullopt}, false);
        painter.setOpacity(1);
    } else {
        const qreal half = m_geometry.lines().thin / 2;
        for (const QLineF& edge : m_geometry.outlineOf(cage.cells, -half))
            painter.fillRect(inset(QRectF(edge.p1(), edge.p2()), -half),
                             faded(m_theme->note, 0.45F));
    }
}

void BoardPainter::paintOverCells(QPainter& painter, const Scene& scene) const
{
    const Layout& layout = scene.position.layout();
    paintThinLines(painter, layout, m_theme->thinLine);
    paintThickLines(painter, scene);
    paintExtraHouses(painter, layout);
    for (const Cage& cage : layout.cages())
        paintCage(painter, cage, cage.cells == scene.emphasized);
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

/// Shapes beside the cells' tint, which a highlight covers and not everyone can tell apart.
void BoardPainter::paintExtraHouses(QPainter& painter, const Layout& layout) const
{
    const qreal thin = m_geometry.lines().thin;
    const Smooth smooth(painter);
    painter.setPen(QPen(m_theme->extraLine, inThinLines(0.03)));
    for (const House house : layout.houses()) {
        if (layout.housesMadeBy(ClueKind::Windows).contains(house))
            painter.drawLines(
                m_geometry.outlineOf(layout.cellsOf(house), painter.pen().widthF() / 2 + thin));
        if (house.kind() != HouseKind::Diagonal)
            continue;
        // Only at the corners, so that it crosses no digit or note.
        for (const Cell cell : layout.cellsOf(house)) {
            const QRectF rect = m_geometry.cellRect(cell);
            const QLineF across = house.ordinal() == 0 ? QLineF(rect.topLeft(), rect.bottomRight())
                                                       : QLineF(rect.bottomLeft(), rect.topRight());
            painter.drawLine(across.p1(), across.pointAt(0.1));
            painter.drawLine(across.pointAt(0.9), across.p2());
        }
    }
}

void BoardPainter::paintCage(QPainter& painter, const Cage& cage, bool isEmphasized) const
{
    const qreal side = m_geometry.cellSide();
    const qreal width = inThinLines(0.012) * (isEmphasized ? 2 : 1);
    const qreal depth = inThinLines(0.06) + width / 2;
    const Smooth smooth(painter);

    QRectF label;
    if (cage.sum) {
        const QString sum = QString::number(*cage.sum);
        const qreal size = side * m_sizes.sum;
        label = {m_geometry.cellRect(cage.cells.first()).topLeft() + QPointF(0.05, 0.04) * side,
                 QSizeF(0.66 * static_cast<qreal>(sum.size()), 0.9) * size};
        DigitFace(size, QFont::DemiBold)
            .draw(painter, label.center(), sum, isEmphasized ? m_theme->entry : m_theme->given);
    }

    QPen pen(isEmphasized ? m_theme->entry : m_theme->note, width, Qt::CustomDashLine, Qt::FlatCap);
    const qreal dash = std::max(2 * m_geometry.lines().thin, inThinLines(0.04)) / width;
    pen.setDashPattern({dash, dash});
    for (QLineF line : m_geometry.outlineOf(cage.cells, depth)) {
        const bool isLevel = line.dx() > line.dy();
        if (cage.sum && inset(label, -depth / 2).contains(line.p1()))
            line.setP1(isLevel ? QPointF(label.right() + depth / 2, line.y1())
                               : QPointF(line.x1(), label.bottom() + depth / 2));
        // The dashes keep their rhythm from one cell into the next.
        const QPointF from = line.p1() - m_geometry.bounds().topLeft();
        pen.setDashOffset(std::fmod((isLevel ? from.x() : from.y()) / width, 2 * dash));
        painter.setPen(pen);
        painter.drawLine(line);
    }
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

void BoardPainter::paintCursor(QPainter& painter, Cell cell, const QColor& ink) const
{
    const qreal pixel = m_geometry.lines().thin;
    const qreal width = pixel * std::max(3, qRound(m_geometry.cellSide() / pixel / 24));
    const Smooth smooth(painter);
    painter.setPen(QPen(ink, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(inset(m_geometry.cellRect(cell), width / 2 - pixel), width, width);
}

void BoardPainter::paintLineNumbers(QPainter& painter, const Layout& layout) const
{
    const QRectF bounds = m_geometry.bounds();
    const qreal margin = bounds.width() * numberMargin;
    const DigitFace face(std::max(11., margin * 0.5), QFont::Normal);
    for (int line = 0; line < layout.side(); ++line) {
        const QString number = QString::number(line + 1);
        const QPointF center = m_geometry.cellRect(Cell::at(line, line)).center();
        face.draw(painter, {center.x(), bounds.top() - margin / 2}, number, m_theme->note);
        face.draw(painter, {bounds.left() - margin / 2, center.y()}, number, m_theme->note);
    }
}

qreal BoardPainter::inThinLines(qreal share) const
{
    const qreal thin = m_geometry.lines().thin;
    return thin * std::max(1, qRound(m_geometry.cellSide() * share / thin));
}

} // namespace ninefold
