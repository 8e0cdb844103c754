#include "vision/pencil.h"

#include <QPainter>
#include <QPainterPath>

namespace ninefold::test {
namespace {

/// The strokes of each digit, as points whose two figures are x and y. The pen starts and ends on
/// a point, and is drawn toward those between.
const std::array<QString, 9> strokes{"50 55 49",
                                     "12 30 80 84 09,09 48 99",
                                     "11 50 91 44 34,34 94 98 49 08",
                                     "30 24 06,06 56 95,62 66 69",
                                     "20 22 14,14 73 96 69 08,20 50 90",
                                     "70 12 08 49 98 74 16",
                                     "00 50 90,90 54 39,25 55 85",
                                     "70 20 02 55 97 59 08 35 83 70",
                                     "81 40 01 25 82,81 85 69"};

void write(QPainter& painter, Digit digit, QPointF middle, double height, Random& random)
{
    const auto around = [&random](double most) { return most * (random.below(201) - 100) / 100; };
    QTransform place;
    place.translate(middle.x() + around(0.1 * height), middle.y() + around(0.1 * height))
        .rotate(around(7))
        .shear(around(0.15) - 0.1, 0)
        .scale(height * (0.07 + around(0.01)), height * (0.11 + around(0.015)))
        .translate(-4.5, -4.5);
    QPainterPath path;
    for (const QString& stroke : strokes.at(digit.index()).split(',')) {
        QPolygonF points;
        for (const QString& name : stroke.split(' '))
            points << QPointF(name[0].digitValue() + around(0.35),
                              name[1].digitValue() + around(0.35));
        path.moveTo(points.first());
        for (qsizetype index = 1; index + 2 < points.size(); ++index)
            path.quadTo(points[index], (points[index] + points[index + 1]) / 2);
        path.quadTo(points[points.size() - 2], points.last());
    }
    painter.drawPath(place.map(path));
}

} // namespace

void writeByHand(QImage& page, const QPolygonF& corners, const Position& position, Random& random)
{
    const double pitch = (corners[1].x() - corners[0].x()) / 9;
    QPainter painter(&page);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink =
        random.pick(std::array{QColor(90, 90, 95), QColor(30, 40, 130), QColor(20, 20, 20)});
    painter.setPen(QPen(ink, 0.04 * pitch, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const Cell cell : position.givens.blankCells()) {
        const QPointF corner = corners[0] + pitch * QPointF(cell.column(), cell.row());
        const CellMarks& marks = position.marks[cell];
        if (marks.entry)
            write(painter, *marks.entry, corner + pitch * QPointF(0.52, 0.54), 0.58 * pitch,
                  random);
        double across = 0;
        const Cage* cage = position.layout().cageOf(cell);
        const bool hasRoom = marks.notes.size() <= 3 && (!cage || cage->cells.first() != cell);
        for (const Digit note : hasRoom ? marks.notes : DigitSet())
            write(painter, note, corner + pitch * QPointF(across += 0.22, 0.22), 0.22 * pitch,
                  random);
    }
}

} // namespace ninefold::test
