#include "render/link_painter.h"

#include "render/cell_painter.h"
#include "render/shapes.h"

#include <algorithm>
#include <set>

namespace ninefold {
namespace {

// What a link pays to run through each kind of thing.
constexpr qreal markToll = 400;
constexpr qreal nearMarkToll = 12;
constexpr qreal noteToll = 2.5;
constexpr qreal digitToll = 0.7;
constexpr qreal otherLinkToll = 0.5;

void avoidDigitsAndNotes(LinkRouter& router, const Scene& scene, const BoardGeometry& geometry)
{
    const qreal noteRadius = noteRingRadius(geometry) * 0.8;
    for (const Cell cell : scene.position.layout().cells()) {
        if (scene.position.digitAt(cell)) {
            router.avoid({geometry.cellRect(cell).center(), geometry.cellSide() / 4}, digitToll);
            continue;
        }
        const CellMarks& marks = scene.position.marks[cell];
        for (const Digit digit : marks.allNotes())
            router.avoid({geometry.noteRect({cell, digit}).center(), noteRadius}, noteToll);
    }
}

/// A line that grazes a ring seems to stop there too, so a margin around it also has its price.
void avoidMark(LinkRouter& router, Disc mark, qreal lineWidth)
{
    router.avoid({mark.center, mark.radius + lineWidth}, markToll);
    router.avoid({mark.center, mark.radius + 3 * lineWidth}, nearMarkToll);
}

/// The part of the route between the rings around its ends.
QPolygonF betweenRings(QPolygonF route, qreal radius)
{
    for (int end = 0; end < 2; ++end) {
        const QPointF center = route.last();
        while (route.size() > 2 && QLineF(center, route.last()).length() < radius)
            route.removeLast();
        QLineF spoke(center, route.last());
        spoke.setLength(radius);
        route << spoke.p2();
        std::ranges::reverse(route);
    }
    return route;
}

void paintArrowhead(QPainter& painter, const QPolygonF& line, qreal length)
{
    const QPointF tip = line.last();
    const auto tail = std::find_if(line.rbegin(), line.rend() - 1, [&](QPointF point) {
        return QLineF(tip, point).length() >= length;
    });
    QLineF shaft(tip, *tail);
    shaft.setLength(length);
    const QPointF across = QPointF(-shaft.dy(), shaft.dx()) * 0.45;
    painter.drawPolygon(QPolygonF({tip, shaft.p2() + across, shaft.p2() - across}));
}

void paintRoute(QPainter& painter, const LinkLine& link, const QPolygonF& route,
                const BoardGeometry& geometry)
{
    const qreal radius = noteRingRadius(geometry);
    const qreal width = markLineWidth(geometry);
    const QPolygonF line = betweenRings(route, radius);
    QPen pen(link.ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (link.stroke == Stroke::Band)
        pen = QPen(faded(link.ink, 0.35F), 3.5 * width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    else if (link.stroke == Stroke::Dashed)
        pen.setDashPattern({1.5, 2.5});
    painter.setPen(pen);
    painter.drawPolyline(line);
    if (link.stroke == Stroke::Band)
        return;

    painter.setPen(Qt::NoPen);
    painter.setBrush(link.ink);
    const qreal dot = 1.4 * width;
    painter.drawEllipse(line.first(), dot, dot);
    if (link.hasArrow)
        paintArrowhead(painter, line, geometry.cellSide() * 0.14);
    else
        painter.drawEllipse(line.last(), dot, dot);
}

} // namespace

qreal noteRingRadius(const BoardGeometry& geometry)
{
    const qreal size = Proportions().noteSize(geometry.noteGrid(), geometry.cellRect(Cell()));
    return std::min(size * 0.675, geometry.noteRect({}).height() * 0.6);
}

qreal markLineWidth(const BoardGeometry& geometry)
{
    return std::max(1.2, geometry.cellSide() / 40);
}

void paintLinks(QPainter& painter, std::span<const LinkLine> links, const Scene& scene,
                const BoardGeometry& geometry, std::span<const Disc> marks)
{
    if (links.empty())
        return;
    const qreal width = markLineWidth(geometry);
    const auto centerOf = [&geometry](Candidate note) { return geometry.noteRect(note).center(); };

    LinkRouter router(geometry);
    avoidDigitsAndNotes(router, scene, geometry);
    for (const Disc mark : marks)
        avoidMark(router, mark, width);
    std::set<Candidate> ends;
    for (const LinkLine& link : links)
        ends.insert({link.from, link.to});
    for (const Candidate end : ends)
        avoidMark(router, {centerOf(end), noteRingRadius(geometry)}, width);

    const Smooth smooth(painter);
    for (const LinkLine& link : links) {
        if (link.from == link.to)
            continue;
        const QPolygonF route = router.route(centerOf(link.from), centerOf(link.to));
        paintRoute(painter, link, route, geometry);
        // So that the next links cross this one, and do not run along it.
        for (qsizetype point = 0; point < route.size(); point += 8)
            router.avoid({route[point], 3 * width}, otherLinkToll);
    }
}

} // namespace ninefold
