#include "render/art/sketch.h"

#include "core/ray.h"

namespace ninefold::art {
namespace {

void addGlow(const Sketch& sketch, const QPainterPath& shape)
{
    sketch.add(Layer::Areas, Path{shape, {Tone::Halo}});
}

void addBand(const Sketch& sketch, const Cells& cells, qreal width)
{
    QPainterPath band;
    for (std::optional<Cell> last; const Cell cell : cells) {
        // The cells of a line that forks need not follow each other.
        if (last && QLineF(centerOf(*last), centerOf(cell)).length() < 1.5) {
            band.lineTo(centerOf(cell));
        } else {
            band.moveTo(centerOf(cell));
            addGlow(sketch, disc(centerOf(cell), width / 2));
        }
        last = cell;
    }
    sketch.add(Layer::Areas, Path{.path = band, .stroke = {Tone::Halo}, .width = width});
}

void addOutline(const Sketch& sketch, const Cells& cells)
{
    sketch.add(Layer::Fences,
               Fence{.places = placesOf(setOf(cells)), .stroke = {Tone::Beacon}, .isBold = true});
}

} // namespace

void drawHalo(const Sketch& sketch)
{
    using enum ClueKind;
    constexpr qreal bulb = 0.98;
    const Clue& clue = sketch.clue;
    const Cells& cells = clue.cells;
    const int side = sketch.sheet.plan.side;
    switch (shapeOf(clue.kind)) {
    case ClueShape::Board:
        if (clue.kind == FallingDiagonal)
            addBand(sketch, rayFrom(Cell(), {1, 1}, side), 0.3);
        if (clue.kind == RisingDiagonal)
            addBand(sketch, rayFrom(Cell::at(side - 1, 0), {-1, 1}, side), 0.3);
        break;
    case ClueShape::TwinAreas:
        addOutline(sketch, clue.partners);
        [[fallthrough]];
    case ClueShape::Cell:
    case ClueShape::Area:
        addOutline(sketch, cells);
        break;
    case ClueShape::Edge:
        addGlow(sketch, disc((centerOf(cells.front()) + centerOf(cells.back())) / 2, 0.28));
        break;
    case ClueShape::Corner:
        addGlow(sketch, disc(centerOf(cells.front()) + QPointF(0.5, 0.5), 0.46));
        break;
    case ClueShape::Arrow:
        addBand(sketch, cells, 0.3);
        addBand(sketch, clue.partners, bulb);
        break;
    case ClueShape::Line:
        addBand(sketch, cells,
                clue.kind == Thermometer || clue.kind == SlowThermometer ? 0.54 : 0.42);
        if (clue.kind == BetweenLine || clue.kind == DoubleArrow || clue.kind == Lockout) {
            addBand(sketch, {cells.front()}, bulb);
            addBand(sketch, {cells.back()}, bulb);
        } else if (clue.kind == Thermometer || clue.kind == SlowThermometer) {
            addBand(sketch, {cells.front()}, bulb);
        }
        break;
    case ClueShape::Outside:
    case ClueShape::OutsideDiagonal:
        const Offset step = stepAlong(cells);
        addGlow(sketch, disc(centerOf(cells.front()) - QPointF(step.columns, step.rows), 0.4));
        break;
    }
}

} // namespace ninefold::art
