#include "core/neighbors.h"
#include "render/art/sketch.h"

#include <algorithm>

// Clues in one cell, on an edge or on a corner.

namespace ninefold::art {
namespace {

constexpr qreal signOutline = 0.024;

QPointF middleOf(const Cells& cells)
{
    return (centerOf(cells.front()) + centerOf(cells.back())) / 2;
}

/// Signs that share an edge stand side by side along it.
QPointF placeOnEdge(const Sketch& sketch)
{
    int count = 0;
    int before = 0;
    for (const Clue& other : sketch.sheet.plan.clues) {
        if (shapeOf(other.kind) == ClueShape::Edge && other.cells == sketch.clue.cells) {
            ++count;
            before += other < sketch.clue ? 1 : 0;
        }
    }
    const Cells& cells = sketch.clue.cells;
    return middleOf(cells)
           + across(centerOf(cells.back()) - centerOf(cells.front())) * 0.34
                 * (before - (count - 1) / 2.);
}

QString symbolsOf(std::span<const Digit> digits)
{
    QString symbols;
    for (const Digit digit : digits)
        symbols += QLatin1Char(digit.symbol());
    return symbols;
}

/// A long list is shortened by its runs, as in "12 4–9", so that it can be written larger.
QString listingOf(std::span<const Digit> digits)
{
    constexpr std::size_t longestPlainList = 6;
    constexpr std::size_t shortestRun = 4;
    if (digits.size() <= longestPlainList)
        return symbolsOf(digits);
    QString listing;
    while (!digits.empty()) {
        std::size_t length = 1;
        while (length < digits.size() && digits[length].index() == digits[length - 1].index() + 1)
            ++length;
        const QString run = symbolsOf(digits.first(length));
        listing += length < shortestRun ? run : QString(" %1–%2 ").arg(run.front(), run.back());
        digits = digits.subspan(length);
    }
    return listing.simplified();
}

/// Under the notes, which a hint about the sign will speak of.
void addHalo(const Sketch& sketch, QPointF center, qreal radius)
{
    sketch.add(Layer::CellShapes, Path{disc(center, radius), {Tone::Halo}});
}

void addVeil(const Sketch& sketch)
{
    sketch.add(Layer::Areas, Path{roundedBox(centerOf(sketch.clue.cells.front()), {1, 1}, 0),
                                  sketch.paint(Tone::Veil)});
}

} // namespace

void drawDot(const Sketch& sketch)
{
    const bool isBlack = sketch.clue.kind == ClueKind::BlackDot;
    const QPointF center = placeOnEdge(sketch);
    const qreal radius = sketch.hasUnusualValue() ? 0.15 : 0.11;
    addHalo(sketch, center, radius + 0.17);
    if (isBlack)
        sketch.add(Layer::Signs, Path{disc(center, radius + 0.042), {Tone::Plate}});
    sketch.add(Layer::Signs, Path{disc(center, radius),
                                  {isBlack ? Tone::Black : Tone::White},
                                  {Tone::Black},
                                  signOutline});
    if (sketch.hasUnusualValue())
        sketch.add(Layer::Signs, Text{QString::number(sketch.clue.value.value()),
                                      center,
                                      sketch.clue.value < 10 ? 0.23 : 0.18,
                                      {isBlack ? Tone::White : Tone::Black}});
}

void drawXv(const Sketch& sketch)
{
    const QPointF center = placeOnEdge(sketch);
    sketch.add(Layer::Signs, Path{disc(center, 0.15), {Tone::Blank}});
    sketch.add(Layer::Signs, Path{disc(center, 0.16), {Tone::Halo}});
    addHalo(sketch, center, 0.27);
    sketch.add(Layer::Signs, Text{.text = sketch.clue.value == 10 ? "X" : "V",
                                  .center = center,
                                  .size = 0.3,
                                  .staysLegible = true});
}

void drawQuadruple(const Sketch& sketch)
{
    const QPointF center = middleOf(sketch.clue.cells);
    const std::span<const Digit> digits = sketch.clue.digits;
    addHalo(sketch, center, 0.37);
    sketch.add(Layer::Signs, Path{disc(center, 0.255), {Tone::Blank}, {Tone::Quiet}, 0.016});
    // They stand apart, or two would read as one number.
    const std::size_t count = digits.size();
    for (std::size_t index = 0; index < count; ++index) {
        const bool isAlone = index % 2 == 0 && index + 1 == count;
        const QPointF place(index % 2 == 0 ? -1 : 1, index < 2 ? -1 : 1);
        const QPointF shift(isAlone ? 0 : place.x(), count > 2 ? place.y() : 0);
        sketch.add(Layer::Signs,
                   Text{symbolsOf(digits.subspan(index, 1)),
                        center + QPointF(shift.x() * (count > 2 ? 0.094 : 0.115), shift.y() * 0.1),
                        count > 2 ? 0.22 : 0.26});
    }
}

/// With an edge, which a thermometer's bulb lacks.
void drawParity(const Sketch& sketch)
{
    const QPointF center = centerOf(sketch.clue.cells.front());
    sketch.add(Layer::CellShapes,
               Path{sketch.clue.kind == ClueKind::Odd ? disc(center, 0.35)
                                                      : roundedBox(center, {0.66, 0.66}, 0.04),
                    {Tone::Fill},
                    {Tone::Line},
                    0.015});
}

/// Along the top of the cell, above the player's own notes.
void drawPencilMarks(const Sketch& sketch)
{
    const Cell cell = sketch.clue.cells.front();
    const QString digits = listingOf(sketch.clue.digits);
    const qreal taken = sketch.sheet.labelLengths[cell] > 0 ? 0.3 : 0;
    const qreal width =
        0.64 * static_cast<qreal>(digits.size()) - 0.4 * static_cast<qreal>(digits.count(u' '));
    const qreal size = std::min(0.24, (0.88 - taken) / width);
    sketch.add(Layer::Signs, Text{digits, centerOf(cell) + QPointF(taken / 2, -0.36), size});
}

void drawExtremum(const Sketch& sketch)
{
    const LayoutPlan& plan = sketch.sheet.plan;
    const Cell cell = sketch.clue.cells.front();
    const bool pointsOut = sketch.clue.kind == ClueKind::Maximum;
    QPainterPath marks;
    for (const Offset step : sideSteps) {
        const std::optional<Cell> neighbor = cell.moved(step, plan.side);
        if (neighbor && std::ranges::binary_search(plan.clues, Clue{sketch.clue.kind, {*neighbor}}))
            continue;
        const QPointF out(step.columns, step.rows);
        const QPointF tip = centerOf(cell) + out * (pointsOut ? 0.45 : 0.365);
        const QPointF base = centerOf(cell) + out * (pointsOut ? 0.365 : 0.45);
        marks.addPolygon(QPolygonF({base + across(out) * 0.11, tip, base - across(out) * 0.11}));
    }
    addVeil(sketch);
    sketch.add(Layer::CellShapes, Path{.path = marks, .stroke = {Tone::Quiet}, .width = 0.03});
}

/// Two rails run the way that its digit points.
void drawIndexer(const Sketch& sketch)
{
    const QPointF center = centerOf(sketch.clue.cells.front());
    const QPointF along =
        sketch.clue.kind == ClueKind::ColumnIndexer ? QPointF(0.3, 0) : QPointF(0, 0.3);
    QPainterPath rails;
    for (const qreal side : {-1.42, 1.42})
        rails.addPolygon(QPolygonF(
            {center + across(along) * side - along, center + across(along) * side + along}));
    addVeil(sketch);
    sketch.add(Layer::CellShapes,
               Path{.path = rails, .stroke = sketch.paint(Tone::Line), .width = 0.04});
}

} // namespace ninefold::art
