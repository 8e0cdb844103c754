#include "render/pen_painter.h"

#include "game/pen_marks.h"
#include "render/shapes.h"

#include <QPainterPath>

#include <algorithm>
#include <map>
#include <ranges>

namespace ninefold {
namespace {

// All in cells.
constexpr qreal penLineWidth = 0.1;
constexpr qreal penSignWidth = 0.06;
/// A rim of the cells' color sets a mark off from fog and from a drawing of the same hue.
constexpr qreal penRimWidth = 0.02;
constexpr qreal penRingRadius = 0.35;

/// Marks of one color and weight are one path, so that their joints do not show.
using PenPaths = std::map<std::pair<qreal, Color>, QPainterPath>;

qreal armOfCross(const PenMark& cross)
{
    const bool isInCell = cross.first.row % 2 == 1 && cross.first.column % 2 == 1;
    return isInCell ? 0.3 : 0.1;
}

/// In cells. A mark on the frame moves inwards, since the picture may end there.
QLineF endsOf(const PenMark& mark, const Layout& layout)
{
    const qreal rim = mark.form == PenMark::Form::Line ? 0.03 : 0.11;
    const auto placeOf = [&](PenPoint point) {
        return QPointF(std::clamp(point.column / 2., rim, layout.columnCount() - rim),
                       std::clamp(point.row / 2., rim, layout.rowCount() - rim));
    };
    return {placeOf(mark.first), placeOf(mark.second)};
}

PenPaths pathsOf(const Position& position)
{
    PenPaths paths;
    for (const PenMark& mark : position.penMarks) {
        const bool isLine = mark.form == PenMark::Form::Line;
        QPainterPath& path = paths[{isLine ? penLineWidth : penSignWidth, mark.color}];
        const QLineF ends = endsOf(mark, position.layout());
        const QPointF first = ends.p1();
        if (isLine) {
            path.addPolygon({{first, ends.p2()}});
        } else if (mark.form == PenMark::Form::Ring) {
            path.addEllipse(first, penRingRadius, penRingRadius);
        } else {
            for (const QPointF slant : {QPointF(1, 1), QPointF(1, -1)})
                path.addPolygon(
                    {{first - slant * armOfCross(mark), first + slant * armOfCross(mark)}});
        }
    }
    return paths;
}

/// Further along a line for a higher color number, and further clockwise on a ring or a cross.
QPointF placeOfDot(const PenMark& mark, const QLineF& ends)
{
    const int index = mark.color.index();
    const QPointF first = ends.p1();
    if (mark.form == PenMark::Form::Line)
        return ends.pointAt(0.3 + 0.05 * index);
    if (mark.form == PenMark::Form::Ring)
        return first + QLineF::fromPolar(penRingRadius, 90 - 360. * index / Color::capacity).p2();
    // Two places on each arm, and the last in the middle.
    const int arm = index % 4;
    const int stepsInwards = index / 4;
    return first
           + QLineF::fromPolar(armOfCross(mark) * 0.7 * (2 - stepsInwards), 45 - 90 * arm).p2();
}

void addWriting(QPainterPath& path, const CellLook& look, const QRectF& cell)
{
    const auto add = [&](QPointF center, qreal width, qreal height) {
        const QSizeF size = QSizeF(width, height) * cell.width();
        path.addRect(QRectF(center - QPointF(size.width(), size.height()) / 2, size));
    };
    if (look.digit)
        add(cell.center(), 0.4, 0.52);
    const CellNotes& notes = look.notes;
    const qreal height =
        std::min(0.22, notes.grid.rectOf(NotePlace(), cell).height() / cell.width());
    const qreal width = 0.75 * height;
    for (const Digit digit : notes.placed)
        add(notes.grid.rectOf(digit, cell).center(), width, height);
    if (!notes.corner.empty()) {
        for (const NotePlace place :
             notes.grid.cornersFirst() | std::views::take(notes.corner.size()))
            add(notes.grid.rectOf(place, cell).center(), width, height);
    }
    if (!notes.center.empty())
        add(cell.center(), std::min(0.9, width * notes.center.size()), height);
}

/// All but the digits and notes that the marks may run through.
QPainterPath clearOfWriting(const Scene& scene, const BoardGeometry& geometry)
{
    const std::vector marks(scene.position.penMarks.begin(), scene.position.penMarks.end());
    QPainterPath path;
    path.addRect(inset(geometry.bounds(), -geometry.cellSide()));
    for (const Cell cell : cellsUnder(marks, scene.position.layout()))
        addWriting(path, lookOf(scene, cell), geometry.cellRect(cell));
    return path;
}

} // namespace

void paintPenMarks(QPainter& painter, const Scene& scene, const BoardGeometry& geometry,
                   const Theme& theme)
{
    const std::set<PenMark>& marks = scene.position.penMarks;
    if (marks.empty())
        return;
    const QTransform toBoard = geometry.fromCells();
    const qreal side = geometry.cellSide();
    const PenPaths paths = pathsOf(scene.position);
    const auto strokeAll = [&](qreal extraWidth, auto inkOf) {
        for (const auto& [look, path] : paths)
            painter.strokePath(toBoard.map(path),
                               QPen(inkOf(look.second), (look.first + extraWidth) * side,
                                    Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };

    const Smooth smooth(painter);
    // Not every printer can blend.
    if (!theme.isPrinted)
        strokeAll(0, [&](Color color) { return faded(theme.penInks[color], 0.3F); });
    painter.setClipPath(clearOfWriting(scene, geometry), Qt::IntersectClip);
    strokeAll(2 * penRimWidth, [&](Color /*color*/) { return theme.cell; });
    strokeAll(0, [&](Color color) { return theme.penInks[color]; });

    if (std::ranges::count(marks, marks.begin()->color, &PenMark::color) == std::ssize(marks))
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.cell);
    for (const PenMark& mark : marks)
        painter.drawEllipse(toBoard.map(placeOfDot(mark, endsOf(mark, scene.position.layout()))),
                            0.025 * side, 0.025 * side);
}

} // namespace ninefold
