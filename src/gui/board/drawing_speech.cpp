#include "gui/board/drawing_speech.h"

#include "render/art/palette.h"
#include "render/art/tracing.h"
#include "text/names.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

QPoint placeAt(QPointF point)
{
    return {qFloor(point.x()), qFloor(point.y())};
}

QPointF middleOf(QPoint place)
{
    return QPointF(place) + QPointF(0.5, 0.5);
}

/// Each part is -1, 0 or 1.
QPoint roughly(QPointF step, qreal least)
{
    const auto sign = [least](qreal part) {
        return std::abs(part) < least ? 0 : part < 0 ? -1 : 1;
    };
    return {sign(step.x()), sign(step.y())};
}

/// Points along a line, so close that none of the cells that it crosses is missed.
QPolygonF walkAlong(const QPolygonF& line)
{
    constexpr qsizetype mostSteps = 3000;
    QPolygonF walk = line.mid(0, 1);
    for (qsizetype index = 1; index < line.size() && walk.size() < mostSteps; ++index) {
        const QLineF leg(line[index - 1], line[index]);
        const int steps = qCeil(std::min(leg.length() * 10, 1. * mostSteps));
        for (int step = 1; step <= steps; ++step)
            walk << leg.pointAt(1. * step / steps);
    }
    return walk;
}

/// In order, without those that it only grazes.
std::vector<QPoint> placesOn(const QPolygonF& walk)
{
    constexpr qreal farthest = 100;
    std::vector<QPoint> places;
    for (const QPointF point : walk) {
        if (point.manhattanLength() < farthest
            && roughly(point - middleOf(placeAt(point)), 0.42).isNull())
            places.push_back(placeAt(point));
    }
    places.erase(std::ranges::unique(places).begin(), places.end());
    return places;
}

} // namespace

QStringList DrawingSpeech::at(const Layout& layout, Cell cell)
{
    constexpr qsizetype most = 16;
    const bool isFogged = layout.foggedCells().contains(cell);
    QStringList parts;
    if (isFogged)
        parts << tr("in fog");
    // The clues of a puzzle that is understood say the same, and better.
    if (!layout.publication() || (layout.isDrawnBySetter() && !layout.needsItsPublication()))
        return parts;
    for (const drawn::Element& element : layout.publication()->drawings) {
        const DrawingSpeech speech(layout, cell, isFogged && drawn::isHiddenByFog(element.layer));
        const QString words =
            std::visit([&](const auto& form) { return speech.of(form); }, element.form);
        if (!words.isEmpty() && !parts.contains(words))
            parts << words;
        if (parts.size() == most)
            return parts << tr("and more");
    }
    return parts;
}

DrawingSpeech::DrawingSpeech(const Layout& layout, Cell cell, bool isHidden)
    : m_layout(layout), m_place(cell.column(), cell.row()), m_isHidden(isHidden)
{
}

QString DrawingSpeech::of(const drawn::Line& line) const
{
    if (!art::leavesMark(line.color) && !art::leavesMark(line.fill))
        return {};
    // Curves are flattened to about half a unit.
    constexpr qreal fine = drawn::Line::unitsOfCell;
    QStringList parts;
    for (const QPolygonF& points :
         art::courseOf(line).toSubpathPolygons(QTransform::fromScale(fine, fine))) {
        const QString words = ofStroke(line, QTransform::fromScale(1 / fine, 1 / fine).map(points));
        if (!words.isEmpty() && !parts.contains(words))
            parts << words;
    }
    return parts.join(", ");
}

QString DrawingSpeech::ofStroke(const drawn::Line& line, const QPolygonF& points) const
{
    const QRectF bounds = points.boundingRect();
    const bool isFilled = art::leavesMark(line.fill);
    const QString color = colorOf(isFilled ? line.fill : line.color);
    QString name = (line.head  ? tr("%1 arrow")
                    : isFilled ? tr("%1 shape")
                               : tr("%1 line"))
                       .arg(color);
    if (constexpr qreal small = 0.9; bounds.width() < small && bounds.height() < small
                                     && (isFilled || placesOn(points).size() < 2)) {
        if (!line.head || points.size() < 2)
            return placed(name, bounds.center());
        const QPointF heading =
            QLineF::fromPolar(1, QLineF(points[points.size() - 2], points.back()).angle()).p2();
        return placed(tr("%1 toward the %2").arg(name, sideOf(roughly(heading, 0.38))),
                      points.front());
    }
    if (m_isHidden || !bounds.adjusted(-1, -1, 1, 1).contains(middleOf(m_place)))
        return {};
    if (isFilled)
        return points.containsPoint(middleOf(m_place), Qt::OddEvenFill) ? name : QString();

    const QPolygonF walk = walkAlong(points);
    const std::vector<QPoint> places = placesOn(walk);
    if (std::ranges::count(places, m_place) == 0) {
        QStringList sides;
        for (const QPoint step : {QPoint(0, -1), QPoint(-1, 0), QPoint(1, 0), QPoint(0, 1)}) {
            const QPointF edge = middleOf(m_place) + QPointF(step) / 2;
            if (std::ranges::any_of(walk,
                                    [&](QPointF at) { return roughly(at - edge, 0.09).isNull(); }))
                sides << tr("%1 at its %2 edge").arg(name, sideOf(step));
        }
        return sides.join(", ");
    }
    std::vector<QPoint> next;
    for (std::size_t index = 1; index < places.size(); ++index) {
        if (places[index - 1] == m_place || places[index] == m_place)
            next.push_back(places[index - 1] + places[index] - m_place);
    }
    const QStringList names = namesOf(next);
    if (names.isEmpty())
        return name;
    return (line.head && places.back() == m_place ? tr("tip of the %1 from %2") : tr("%1 to %2"))
        .arg(name, Words::allOf(names));
}

QString DrawingSpeech::of(const drawn::Box& box) const
{
    const bool isFilled = art::leavesMark(box.fill);
    if (!isFilled && !art::leavesMark(box.border))
        return {};
    const bool isWhiteDot =
        !box.fill.isClear() && std::max(box.width, box.height) <= art::largestDot;
    const QString name = shapeOf(box).arg(colorOf(isFilled || isWhiteDot ? box.fill : box.border));
    const QPointF center(box.center.x, box.center.y);
    if (constexpr qreal large = 1.3; std::max(box.width, box.height) < large)
        return placed(name, center);
    const QPointF away = QTransform().rotate(-box.angle).map(middleOf(m_place) - center);
    const bool covers = 2 * std::abs(away.x()) < box.width && 2 * std::abs(away.y()) < box.height;
    return covers && !m_isHidden ? name : QString();
}

QString DrawingSpeech::of(const drawn::Label& label) const
{
    const QString words =
        placed(tr("text “%1”").arg(QString::fromStdString(label.text).simplified()),
               {label.place.x, label.place.y});
    // Setters write in white on white where they need a text, but want none.
    const auto isBelow = [&](const drawn::Element& element) {
        const auto* box = std::get_if<drawn::Box>(&element.form);
        return box && art::leavesMark(box->fill)
               && 2 * std::abs(box->center.x - label.place.x) <= box->width
               && 2 * std::abs(box->center.y - label.place.y) <= box->height;
    };
    const bool shows = !words.isEmpty()
                       && (art::leavesMark(label.color)
                           || std::ranges::any_of(m_layout.publication()->drawings, isBelow));
    return shows ? words : QString();
}

QString DrawingSpeech::of(const drawn::Area& area) const
{
    using enum drawn::Area::Style;
    const auto has = [&](QPoint place) {
        return std::ranges::binary_search(area.places, Offset{place.y(), place.x()});
    };
    const auto isSame = [&](CellSet region) { return placesOf(region) == area.places; };
    if (m_isHidden || area.style == Hidden || !has(m_place)
        || (area.style == Bold && std::ranges::any_of(m_layout.plan().regions, isSame)))
        return {};
    const std::optional<Cell> first = Cell().moved(area.places.front(), largestSide);
    const QString label = first && m_layout.foggedCells().contains(*first)
                              ? QString()
                              : QString::fromStdString(area.label);
    if (area.style == Bare)
        return label.isEmpty() || first != Cell::at(m_place.y(), m_place.x())
                   ? QString()
                   : tr("text “%1”").arg(label);
    QString name = area.style == Dashed ? tr("cage")
                   : area.style == Bold ? tr("region")
                                        : tr("%1 area").arg(colorOf(area.color));
    if (!label.isEmpty())
        name = tr("%1 “%2”").arg(name, label);
    std::vector<QPoint> next;
    for (const QPoint step : {QPoint(0, -1), QPoint(-1, 0), QPoint(1, 0), QPoint(0, 1)}) {
        if (has(m_place + step))
            next.push_back(m_place + step);
    }
    const QStringList names = namesOf(next);
    return names.isEmpty() ? name : tr("%1 shared with %2").arg(name, Words::allOf(names));
}

QString DrawingSpeech::placed(const QString& thing, QPointF point) const
{
    constexpr qreal onLine = 0.1;
    const QPointF away = point - middleOf(m_place);
    if (roughly(away, 0.5 + onLine).isNull()) {
        const QPoint step = roughly(away, 0.5 - onLine);
        if (m_isHidden || step.isNull())
            return m_isHidden ? QString() : thing;
        return (step.manhattanLength() == 1 ? tr("%1 at its %2 edge") : tr("%1 at its %2 corner"))
            .arg(thing, sideOf(step));
    }
    constexpr qreal farthest = 5;
    if (!roughly(away, farthest).isNull())
        return {};
    // A clue in a ring is told by the edge cell too, unless the ring is in fog.
    const QRect grid = gridRectOf(m_layout);
    const QPoint place = placeAt(point);
    const std::optional<Cell> cell = Cell().moved({place.y(), place.x()}, largestSide);
    const QPoint nearest(std::clamp(place.x(), grid.left(), grid.right()),
                         std::clamp(place.y(), grid.top(), grid.bottom()));
    if (nearest != m_place || (cell && m_layout.foggedCells().contains(*cell)))
        return {};
    return tr("%1 outside, at the %2").arg(thing, sideOf(roughly(place - m_place, 0.5)));
}

QStringList DrawingSpeech::namesOf(const std::vector<QPoint>& places) const
{
    QStringList names;
    for (const QPoint place : places) {
        const std::optional<Cell> cell = Cell().moved({place.y(), place.x()}, largestSide);
        if (cell && m_layout.cells().contains(*cell) && roughly(place - m_place, 2).isNull())
            names << Names::cell(*cell);
    }
    names.removeDuplicates();
    return names;
}

QString DrawingSpeech::shapeOf(const drawn::Box& box)
{
    const bool isEven = std::abs(box.width - box.height) < 0.1;
    if (box.cornerRadius > std::min(box.width, box.height) / 3) {
        if (!isEven)
            return tr("%1 oval");
        return box.width <= art::largestDot ? tr("%1 dot") : tr("%1 circle");
    }
    if (std::min(box.width, box.height) > 0.9 && art::leavesMark(box.fill))
        return tr("%1 shading");
    if (!isEven)
        return tr("%1 rectangle");
    return std::abs(std::remainder(box.angle, 90)) > 30 ? tr("%1 diamond") : tr("%1 square");
}

QString DrawingSpeech::colorOf(drawn::Rgba color)
{
    const QColor own(color.red, color.green, color.blue, color.alpha);
    if (!art::hasHue(own)) {
        const int gray = art::seenOn(Qt::white, own).lightness();
        if (gray < 64 || !art::leavesMark(color))
            return gray < 64 ? tr("black") : tr("white");
        return gray < 130 ? tr("dark gray") : tr("gray");
    }
    const int hue = own.hslHue();
    const bool isPale = own.lightness() > 195;
    if (hue < 15 || hue >= 345)
        return isPale ? tr("pink") : tr("red");
    if (hue < 45)
        return isPale                                           ? tr("peach")
               : own.hsvSaturation() < 110 || own.value() < 180 ? tr("brown")
                                                                : tr("orange");
    const std::array<std::pair<int, QString>, 6> names{{{70, tr("yellow")},
                                                        {165, tr("green")},
                                                        {188, tr("turquoise")},
                                                        {250, tr("blue")},
                                                        {295, tr("purple")},
                                                        {360, tr("pink")}}};
    return std::ranges::find_if(names, [hue](const auto& name) { return hue < name.first; })
        ->second;
}

QString DrawingSpeech::sideOf(QPoint step)
{
    const std::array names{tr("top left"),    tr("top"),    tr("top right"),
                           tr("left"),        QString(),    tr("right"),
                           tr("bottom left"), tr("bottom"), tr("bottom right")};
    return names.at(3 * (step.y() + 1) + step.x() + 1);
}

} // namespace ninefold
