#include "render/art/outside.h"

#include "core/ray.h"
#include "render/art/sketch.h"

#include <algorithm>

namespace ninefold::art {
namespace {

/// Of one rank of numbers, in cells.
constexpr qreal rankDepth = 0.76;
/// No real puzzle has more in one place, and the board must keep some room.
constexpr int mostRanks = 4;

bool isSlanted(const Clue& clue)
{
    return shapeOf(clue.kind) == ClueShape::OutsideDiagonal;
}

/// From the clue into the board.
QPoint stepOf(const Clue& clue)
{
    const Offset step = stepAlong(clue.cells);
    return {step.columns, step.rows};
}

/// The cell beyond the edge where the clue stands.
QPoint slotOf(const Clue& clue)
{
    return QPoint(clue.cells.front().column(), clue.cells.front().row()) - stepOf(clue);
}

/// The clues that stand in one slot so far. Numbers with arrows share the rank next to the board,
/// and the others queue up behind them.
struct Queue {
    int straight = 0;
    bool hasSlanted = false;

    void add(const Clue& clue)
    {
        straight += isSlanted(clue) ? 0 : 1;
        hasSlanted |= isSlanted(clue);
    }
    [[nodiscard]] int ranks() const { return std::min(straight + (hasSlanted ? 1 : 0), mostRanks); }
};

/// From 0, of a clue for a row or a column.
int rankOf(const Clue& clue, const LayoutPlan& plan)
{
    Queue queue;
    for (const Clue& other : plan.clues) {
        if (standsOutside(other.kind) && slotOf(other) == slotOf(clue)
            && (isSlanted(other) || other <= clue))
            queue.add(other);
    }
    return queue.ranks() - 1;
}

/// Returns where it stands.
QPointF addNumber(const Sketch& sketch, qreal size)
{
    const QString number = QString::number(sketch.clue.value.value());
    const qreal depth = 0.5 + rankDepth * (rankOf(sketch.clue, sketch.sheet.plan) + 0.54);
    const QPointF center =
        centerOf(sketch.clue.cells.front()) - QPointF(stepOf(sketch.clue)) * depth;
    sketch.add(Layer::Signs, Path{roundedBox(center, {0.68, 0.68}, 0.2), {Tone::Halo}});
    sketch.add(Layer::Signs, Text{number, center, number.size() > 2 ? size * 0.72 : size});
    return center;
}

void addFrame(const Sketch& sketch, const QPainterPath& frame)
{
    sketch.add(Layer::Signs, Path{.path = frame, .stroke = {Tone::Quiet}, .width = 0.024});
}

} // namespace

QMarginsF marginsOf(const LayoutPlan& plan)
{
    QMarginsF margins;
    std::array<std::array<Queue, largestSide + 2>, largestSide + 2> queues{};
    for (const Clue& clue : plan.clues) {
        if (!standsOutside(clue.kind))
            continue;
        const QPoint slot = slotOf(clue);
        Queue& queue = queues[slot.y() + 1][slot.x() + 1];
        queue.add(clue);
        const qreal depth = rankDepth * queue.ranks();
        const auto reach = [depth](qreal margin, bool isThere) {
            return isThere ? std::max(margin, depth) : margin;
        };
        margins = {reach(margins.left(), slot.x() < 0), reach(margins.top(), slot.y() < 0),
                   reach(margins.right(), slot.x() == plan.side),
                   reach(margins.bottom(), slot.y() == plan.side)};
    }
    return margins;
}

void drawPlainNumber(const Sketch& sketch)
{
    addNumber(sketch, 0.44);
}

void drawCircledNumber(const Sketch& sketch)
{
    addFrame(sketch, disc(addNumber(sketch, 0.34), 0.31));
}

void drawBoxedNumber(const Sketch& sketch)
{
    addFrame(sketch, roundedBox(addNumber(sketch, 0.36), {0.56, 0.56}, 0.03));
}

void drawNumberWithArrow(const Sketch& sketch)
{
    const Clue& clue = sketch.clue;
    const LayoutPlan& plan = sketch.sheet.plan;
    const QPoint slot = slotOf(clue);
    const QPointF step = stepOf(clue);
    const QPointF corner = centerOf(clue.cells.front()) - step / 2;
    const bool sharesSlot = std::ranges::any_of(plan.clues, [&](const Clue& other) {
        return &other != &clue && isSlanted(other) && slotOf(other) == slot;
    });
    // Two numbers in one place each move toward their own arrow.
    const bool isAtSide = slot.x() < 0 || slot.x() == plan.side;
    const QPointF along = isAtSide ? QPointF(0, step.y()) : QPointF(step.x(), 0);
    const QPointF center = corner - step * 0.5 + along * (sharesSlot ? 0.24 : 0);
    const QString number = QString::number(clue.value.value());
    const qreal size = (sharesSlot ? 0.3 : 0.36) * (number.size() > 2 ? 0.72 : 1);
    const QPointF tip = corner - step * 0.08;
    QPainterPath arrow = arrowhead(tip, headingFrom({}, step), 0.09);
    arrow.addPolygon(QPolygonF({corner - step * 0.26, tip}));
    sketch.add(Layer::Signs, Path{disc(center, 0.26), {Tone::Halo}});
    sketch.add(Layer::Signs, Text{number, center, size});
    sketch.add(Layer::Signs, Path{.path = arrow, .stroke = {Tone::Quiet}, .width = 0.028});
}

} // namespace ninefold::art
