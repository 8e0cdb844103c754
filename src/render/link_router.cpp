#include "render/link_router.h"

#include <QtMath>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace ninefold {
namespace {

constexpr qreal offBoardToll = 1000;
/// Close enough that a curve cannot step over the smallest obstacle.
constexpr int samplesPerCell = 14;

/// How a curve leaves the straight line. Directions are unit vectors, with x along that line.
struct Bend {
    QPointF start;
    QPointF end;
    /// How far the curve holds its direction at each end, in cells.
    qreal reach = 0;
    qreal cost = 0;
};

/// Cheapest first.
std::vector<Bend> allBends()
{
    constexpr std::array angles{0, 15, -15, 32, -32, 50, -50, 72, -72, 95, -95, 125, -125};
    const auto direction = [](int degrees) {
        return QPointF(std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees)));
    };
    std::vector<Bend> bends;
    for (const qreal reach : {0.45, 0.8, 1.4}) {
        for (const int start : angles) {
            for (const int end : angles) {
                // An even arc is easier to follow than a lopsided one or an S.
                const int turn = std::abs(start) + std::abs(end) + std::abs(start - end);
                bends.push_back(
                    {direction(start), direction(end), reach, turn * (2 + reach) / 800});
            }
        }
    }
    std::ranges::stable_sort(bends, {}, &Bend::cost);
    return bends;
}

bool isWithin(QPointF point, QPointF center, qreal radius)
{
    const qreal x = point.x() - center.x();
    const qreal y = point.y() - center.y();
    return x * x + y * y < radius * radius;
}

} // namespace

/// A cubic Bézier curve.
struct LinkRouter::Curve {
    Curve(QPointF start, QPointF end, const Bend& bend, qreal side) : from(start), to(end)
    {
        const qreal length = QLineF(from, to).length();
        const QPointF along = (to - from) / length;
        const QPointF across(-along.y(), along.x());
        // A short link gets shorter handles, or it would loop.
        const qreal reach = bend.reach * std::min(side, (length + side) / 3);
        first = from + (along * bend.start.x() + across * bend.start.y()) * reach;
        second = to + (across * bend.end.y() - along * bend.end.x()) * reach;
        samples = qCeil((1.3 * length + 2 * reach) / side * samplesPerCell);
    }

    [[nodiscard]] QPointF at(int sample) const
    {
        const qreal t = qreal(sample) / samples;
        const qreal s = 1 - t;
        return from * (s * s * s) + first * (3 * s * s * t) + second * (3 * s * t * t)
               + to * (t * t * t);
    }

    QPointF from;
    QPointF to;
    QPointF first;
    QPointF second;
    int samples = 0;
};

void LinkRouter::avoid(Disc disc, qreal toll)
{
    const QRectF board = m_geometry.bounds();
    CellSet reached;
    for (const qreal x : {-disc.radius, disc.radius}) {
        for (const qreal y : {-disc.radius, disc.radius}) {
            const QPointF corner(std::clamp(disc.center.x() + x, board.left(), board.right()),
                                 std::clamp(disc.center.y() + y, board.top(), board.bottom()));
            if (const auto cell = m_geometry.cellAt(corner))
                reached.insert(*cell);
        }
    }
    for (const Cell cell : reached)
        m_obstacles[cell].push_back({disc, toll});
}

QPolygonF LinkRouter::route(QPointF from, QPointF to) const
{
    static const std::vector<Bend> bends = allBends();
    const qreal side = m_geometry.cellSide();
    Curve best(from, to, bends.front(), side);
    qreal least = std::numeric_limits<qreal>::max();
    // Between neighboring notes, a flat curve would be hidden by their rings.
    const bool isTight = isWithin(from, to, 1.7 * m_geometry.noteRect({}).width());
    for (const Bend& bend : bends) {
        if (bend.cost >= least)
            break;
        if (isTight && (bend.start != bend.end || bend.start.x() > 0 || bend.reach < 0.8))
            continue;
        const Curve curve(from, to, bend, side);
        if (const qreal cost = bend.cost + tollOf(curve, least - bend.cost); cost < least) {
            least = cost;
            best = curve;
        }
    }
    // Finer for drawing than for searching.
    best.samples *= 4;
    QPolygonF points;
    for (int sample = 0; sample <= best.samples; ++sample)
        points << best.at(sample);
    return points;
}

qreal LinkRouter::tollOf(const Curve& curve, qreal limit) const
{
    const qreal side = m_geometry.cellSide();
    const qreal endRadius = m_geometry.noteRect({}).height() / 2;
    qreal toll = 0;
    QPointF last = curve.from;
    for (int sample = 1; sample < curve.samples && toll <= limit; ++sample) {
        const QPointF point = curve.at(sample);
        const QPointF step = point - std::exchange(last, point);
        const qreal length = std::sqrt(QPointF::dotProduct(step, step)) / side;
        if (isWithin(point, curve.from, endRadius) || isWithin(point, curve.to, endRadius))
            continue;
        const auto cell = m_geometry.cellAt(point);
        if (!cell) {
            toll += offBoardToll * length;
            continue;
        }
        for (const auto& [disc, rate] : m_obstacles[*cell]) {
            if (isWithin(point, disc.center, disc.radius) && disc.center != curve.from
                && disc.center != curve.to)
                toll += rate * length;
        }
    }
    return toll;
}

} // namespace ninefold
