#include "render/art/routes.h"

#include <QPainterPathStroker>

#include <algorithm>
#include <cmath>
#include <numbers>

// Each kind of line has a pattern or ends of its own, so that none depends on its hue.

namespace ninefold::art {
namespace {

constexpr qreal bandWidth = 0.26;
constexpr qreal stringWidth = 0.045;
constexpr qreal casingWidth = 0.028;
constexpr qreal bulbRadius = 0.38;
/// It goes around the notes, and leaves a gap around a bulb.
constexpr qreal ringRadius = 0.445;
constexpr qreal ringWidth = 0.036;
constexpr qreal diamondRadius = 0.46;

struct Station {
    QPointF point;
    QPointF heading;
};

/// About `spacing` apart, with one on each bend and each end.
std::vector<Station> stationsOn(const QPolygonF& points, qreal spacing)
{
    std::vector<Station> stations;
    for (qsizetype index = 1; index < points.size(); ++index) {
        const QLineF step(points[index - 1], points[index]);
        const int count = std::max(1, qRound(step.length() / spacing));
        for (int part = index == 1 ? 0 : 1; part <= count; ++part)
            stations.push_back({step.pointAt(static_cast<qreal>(part) / count),
                                headingFrom(step.p1(), step.p2())});
    }
    return stations;
}

QPainterPath discsOn(const QPolygonF& points, qreal spacing, qreal radius)
{
    QPainterPath discs;
    discs.setFillRule(Qt::WindingFill);
    for (const Station& station : stationsOn(points, spacing))
        discs.addEllipse(station.point, radius, radius);
    return discs;
}

QPainterPath barAcross(QPointF center, QPointF heading, qreal length)
{
    const QPointF half = across(heading) * length / 2;
    return polyline(QPolygonF({center - half, center + half}));
}

void addBand(const Sketch& sketch, const QPainterPath& path, qreal width, Tone tone = Tone::Fill,
             Qt::PenCapStyle cap = Qt::RoundCap)
{
    sketch.add(Layer::Bands, Path{.path = path,
                                  .stroke = sketch.paint(tone),
                                  .width = width * sketch.route.scale,
                                  .cap = cap});
}

void addString(const Sketch& sketch, const QPainterPath& path)
{
    sketch.add(Layer::Strings,
               Path{.path = path, .stroke = sketch.paint(Tone::Line), .width = stringWidth});
}

void addRing(const Sketch& sketch, const QPainterPath& ring)
{
    sketch.add(Layer::Rims,
               Path{.path = ring, .stroke = sketch.paint(Tone::Line), .width = ringWidth});
}

void addBulb(const Sketch& sketch, qreal radius, Tone tone)
{
    sketch.add(Layer::Bands,
               Path{disc(centerOf(sketch.clue.cells.front()), radius), sketch.paint(tone)});
}

/// On the first step of a line whose number is not the usual one.
void addValue(const Sketch& sketch)
{
    if (!sketch.hasUnusualValue())
        return;
    const QString value = QString::number(sketch.clue.value.value());
    const QPointF center = QLineF(sketch.route.points[0], sketch.route.points[1]).center();
    const QSizeF size(0.12 + 0.18 * static_cast<qreal>(value.size()), 0.38);
    sketch.add(
        Layer::Signs,
        Path{roundedBox(center, size, 0.05), {Tone::Blank}, sketch.paint(Tone::Line), casingWidth});
    sketch.add(Layer::Signs, Text{value, center, 0.31});
}

/// How far the route runs from its start before it leaves the shape.
qreal wayOutOf(const QPainterPath& shape, QPointF start, QPointF next)
{
    const QPointF heading = headingFrom(start, next);
    qreal inside = 0;
    for (int halving = 1; halving <= 7; ++halving) {
        if (const qreal further = inside + std::ldexp(0.9, -halving);
            shape.contains(start + heading * further))
            inside = further;
    }
    return inside;
}

/// Draws an empty shape at each end, and returns what is left of the route between them.
QPolygonF betweenEnds(const Sketch& sketch, QPainterPath (*shapeAt)(QPointF),
                      void (*addShape)(const Sketch&, const QPainterPath&))
{
    const QPolygonF& points = sketch.route.points;
    const QPainterPath first = shapeAt(centerOf(sketch.clue.cells.front()));
    const QPainterPath last = shapeAt(centerOf(sketch.clue.cells.back()));
    addShape(sketch, first);
    addShape(sketch, last);
    return trimmed(points, wayOutOf(first, points[0], points[1]),
                   wayOutOf(last, points.back(), points[points.size() - 2]));
}

QPainterPath ringAt(QPointF center)
{
    return disc(center, ringRadius);
}

QPainterPath diamondAt(QPointF center)
{
    const QPointF right(diamondRadius, 0);
    const QPointF down(0, diamondRadius);
    return polyline(
        QPolygonF({center - down, center + right, center + down, center - right, center - down}));
}

/// A ring around one cell, or an oval around several.
QPainterPath ringAround(const Cells& cells)
{
    if (cells.size() == 1)
        return ringAt(centerOf(cells.front()));
    // Qt flattens curves to a tenth of a unit or so, which must be far less than a cell.
    constexpr qreal fineness = 200;
    QPolygonF centers;
    for (const Cell cell : cells)
        centers << centerOf(cell) * fineness;
    const QPainterPathStroker stroker(
        QPen(Qt::black, 2 * ringRadius * fineness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    return QTransform::fromScale(1 / fineness, 1 / fineness)
        .map(stroker.createStroke(polyline(centers)).simplified());
}

} // namespace

void drawThermometer(const Sketch& sketch)
{
    addBand(sketch, polyline(sketch.route.points), 0.28);
    addBulb(sketch, bulbRadius, Tone::Fill);
}

void drawHollowThermometer(const Sketch& sketch)
{
    for (const auto& [tone, rim] : {std::pair(Tone::Line, 0.), {Tone::Pale, casingWidth}}) {
        addBand(sketch, polyline(sketch.route.points), 0.28 - 2 * rim / sketch.route.scale, tone);
        addBulb(sketch, bulbRadius - rim, tone);
    }
}

void drawArrow(const Sketch& sketch)
{
    const QPolygonF& points = sketch.route.points;
    const QPainterPath ring = ringAround(sketch.clue.partners);
    const QPointF heading = headingFrom(points[points.size() - 2], points.back());
    // Arrows that end in one cell stop short of each other.
    const bool sharesTip = std::ranges::any_of(sketch.sheet.plan.clues, [&](const Clue& other) {
        return other.kind == sketch.clue.kind && &other != &sketch.clue
               && setOf(other.cells).contains(sketch.clue.cells.back());
    });
    // The head lies between the cell's edge and its digit or notes: past them, or else before them.
    constexpr qreal headLength = 0.14;
    const qreal toEdge = 0.5 / std::max(std::abs(heading.x()), std::abs(heading.y()));
    const qreal pastMiddle = sharesTip ? headLength - 0.9 * toEdge : 0.9 * toEdge;
    QPainterPath head = arrowhead(points.back() + heading * pastMiddle, heading, headLength);
    head.closeSubpath();
    addRing(sketch, ring);
    addString(sketch, polyline(trimmed(points, wayOutOf(ring, points[0], points[1]),
                                       headLength - pastMiddle)));
    sketch.add(Layer::Rims, Path{head, sketch.paint(Tone::Line), sketch.paint(Tone::Line), 0.02});
}

void drawBetweenLine(const Sketch& sketch)
{
    addString(sketch, polyline(betweenEnds(sketch, ringAt, addRing)));
}

void drawDoubleArrow(const Sketch& sketch)
{
    const QPainterPath line = polyline(betweenEnds(sketch, ringAt, addRing));
    for (const auto& [tone, width] : {std::pair(Tone::Line, 0.17), {Tone::Blank, 0.09}})
        sketch.add(Layer::Strings, Path{.path = line,
                                        .stroke = sketch.paint(tone),
                                        .width = width * sketch.route.scale,
                                        .cap = Qt::FlatCap});
}

void drawLockout(const Sketch& sketch)
{
    addString(sketch, polyline(betweenEnds(sketch, diamondAt, addString)));
    addValue(sketch);
}

void drawSolidLine(const Sketch& sketch)
{
    Sketch line = sketch;
    // Setters draw the Dutch whispers, whose difference is one less, in orange.
    if (sketch.hasUnusualValue())
        line.hue = 0xf0a040;
    addBand(line, polyline(line.route.points), 0.24);
    addValue(line);
}

void drawHollowLine(const Sketch& sketch)
{
    const QPainterPath line = polyline(sketch.route.points);
    addBand(sketch, line, bandWidth, Tone::Line);
    addBand(sketch, line, bandWidth - 2 * casingWidth / sketch.route.scale, Tone::Pale);
}

void drawBarredLine(const Sketch& sketch)
{
    const QPolygonF& points = sketch.route.points;
    const qreal bar = 0.5 * sketch.route.scale;
    QPainterPath line = polyline(points);
    line.addPath(barAcross(points.front(), headingFrom(points[0], points[1]), bar));
    line.addPath(
        barAcross(points.back(), headingFrom(points[points.size() - 2], points.back()), bar));
    addBand(sketch, line, 0.16);
}

void drawDashedLine(const Sketch& sketch)
{
    constexpr qreal halfGap = 0.06;
    const QPolygonF points = trimmed(sketch.route.points, -0.1, -0.1);
    // Each step has two gaps, so that every bend lies within a dash.
    QPainterPath dashes(points.front());
    for (qsizetype index = 1; index < points.size(); ++index) {
        const QLineF step(sketch.route.points[index - 1], sketch.route.points[index]);
        const QPointF half = headingFrom(step.p1(), step.p2()) * halfGap;
        for (const qreal place : {0.27, 0.73}) {
            dashes.lineTo(step.pointAt(place) - half);
            dashes.moveTo(step.pointAt(place) + half);
        }
        dashes.lineTo(points[index]);
    }
    addBand(sketch, polyline(points), 0.05);
    addBand(sketch, dashes, 0.22, Tone::Fill, Qt::FlatCap);
}

void drawBeadedLine(const Sketch& sketch)
{
    addBand(sketch, polyline(sketch.route.points), 0.05, Tone::Line);
    sketch.add(Layer::Bands, Path{discsOn(sketch.route.points, 1. / 3, 0.125 * sketch.route.scale),
                                  sketch.paint(Tone::Fill)});
}

void drawWavyLine(const Sketch& sketch)
{
    constexpr int pointsOfWave = 12;
    const QPolygonF& points = sketch.route.points;
    QPolygonF wave;
    for (qsizetype index = 1; index < points.size(); ++index) {
        const QLineF step(points[index - 1], points[index]);
        const QPointF swing =
            across(headingFrom(step.p1(), step.p2())) * 0.075 * sketch.route.scale;
        const int count = pointsOfWave * std::max(1, qRound(2 * step.length()));
        for (int part = 0; part <= count; ++part)
            wave << step.pointAt(static_cast<qreal>(part) / count)
                        + swing * std::sin(2 * std::numbers::pi * part / pointsOfWave);
    }
    addBand(sketch, polyline(wave), 0.13);
}

void drawToothedLine(const Sketch& sketch)
{
    const QPolygonF& points = sketch.route.points;
    QPainterPath teeth;
    for (const Station& station : stationsOn(points, 1. / 6))
        teeth.addPath(barAcross(station.point, station.heading, 0.28 * sketch.route.scale));
    addBand(sketch, polyline(points), 0.11);
    addBand(sketch, teeth, 0.075, Tone::Fill, Qt::FlatCap);
    // The middle is what the pairs are counted from.
    const QPointF middle = (points[(points.size() - 1) / 2] + points[points.size() / 2]) / 2;
    sketch.add(Layer::Bands,
               Path{disc(middle, 0.21 * sketch.route.scale), sketch.paint(Tone::Fill)});
}

void drawPiercedLine(const Sketch& sketch)
{
    addBand(sketch, polyline(sketch.route.points), bandWidth);
    sketch.add(Layer::Bands,
               Path{discsOn(sketch.route.points, 0.25, 0.06 * sketch.route.scale), {Tone::Blank}});
}

} // namespace ninefold::art
