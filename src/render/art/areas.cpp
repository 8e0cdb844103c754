#include "render/art/sketch.h"

#include "text/clue_names.h"

#include <algorithm>

namespace ninefold::art {
namespace {

/// A fence any further in would run through the digits.
constexpr int deepestFence = 3;

/// The outermost depth at which the cells are still free, which they then take.
int claimDepth(std::vector<CellSet>& depths, CellSet cells)
{
    const auto free =
        std::ranges::find_if(depths, [&](CellSet taken) { return !taken.intersects(cells); });
    const auto depth = free - depths.begin();
    (free == depths.end() ? depths.emplace_back() : *free) |= cells;
    return std::min(static_cast<int>(depth), deepestFence);
}

bool isOnePiece(CellSet cells)
{
    Cells reached{cells.first()};
    cells.erase(cells.first());
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Offset step : {Offset{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
            if (const auto cell = reached[next].moved(step, largestSide);
                cell && cells.contains(*cell)) {
                cells.erase(*cell);
                reached.push_back(*cell);
            }
        }
    }
    return cells.empty();
}

int placeAmongKind(const Sketch& sketch)
{
    const std::vector<Clue>& clues = sketch.sheet.plan.clues;
    return static_cast<int>(&sketch.clue
                            - &*std::ranges::find(clues, sketch.clue.kind, &Clue::kind));
}

/// In the top right corner, since the left one is for sums.
void addLetter(const Sketch& sketch, Cell cell, const QString& letter, Tone tone = Tone::Quiet)
{
    constexpr qreal pitch = 0.115;
    const int length = static_cast<int>(letter.size());
    int& taken = sketch.sheet.letterLengths[cell];
    const QPointF center(cell.column() + 0.9 - pitch * (taken + length / 2.), cell.row() + 0.15);
    taken += length + 1;
    sketch.add(Layer::Signs, Text{letter, center, 0.19, sketch.paint(tone)});
}

void addShadedArea(const Sketch& sketch, CellSet cells)
{
    QPainterPath area;
    for (const Cell cell : cells)
        area.addRect(cell.column(), cell.row(), 1, 1);
    sketch.add(Layer::Areas, Path{area, sketch.paint(Tone::Veil)});
    sketch.add(Layer::Fences, Fence{.cells = cells,
                                    .stroke = sketch.paint(Tone::Line),
                                    .depth = claimDepth(sketch.sheet.solidFences, cells)});
}

/// One letter is enough where a single fence plainly holds the cells.
void addLetters(const Sketch& sketch, CellSet cells)
{
    const bool overlaps = std::ranges::any_of(sketch.sheet.plan.clues, [&](const Clue& other) {
        return other.kind == sketch.clue.kind && &other != &sketch.clue
               && other.area().intersects(cells);
    });
    const QString letter = ClueNames::letter(placeAmongKind(sketch));
    for (const Cell cell : isOnePiece(cells) && !overlaps ? CellSet{cells.first()} : cells)
        addLetter(sketch, cell, letter);
}

/// Areas of one kind take turns among a few hues.
Sketch inOwnHue(Sketch sketch)
{
    constexpr int turn = 105;
    sketch.hue.setHsl((sketch.hue.hslHue() + turn * placeAmongKind(sketch)) % 360,
                      sketch.hue.hslSaturation(), sketch.hue.lightness());
    return sketch;
}

} // namespace

void drawCage(const Sketch& sketch)
{
    constexpr std::array<QRgb, deepestFence> innerHues{0xd06010, 0x109090, 0xb030b0};
    const CellSet cells = sketch.clue.area();
    Fence fence{.cells = cells,
                .stroke = {Tone::Quiet},
                .isDashed = true,
                .depth = claimDepth(sketch.sheet.dashedFences, cells)};
    if (fence.depth > 0)
        fence.stroke.hue = innerHues.at(fence.depth - 1);
    if (sketch.clue.value) {
        Table<Cell, int>& lengths = sketch.sheet.labelLengths;
        // A sum keeps to a corner of its own fence, and shares one only where it must.
        const Cell cell = std::ranges::min(sketch.clue.cells, {}, [&](Cell each) {
            const auto has = [&](Offset step) {
                const std::optional<Cell> next = each.moved(step, largestSide);
                return next && cells.contains(*next);
            };
            return std::tuple(lengths[each], has({-1, 0}), has({0, -1}));
        });
        fence.label = {QString::number(*sketch.clue.value), cell, lengths[cell]};
        lengths[cell] += static_cast<int>(fence.label->text.size());
    }
    sketch.add(Layer::Fences, fence);
}

/// Only at the corners of its cells, so that it crosses no digit or note.
void drawDiagonal(const Sketch& sketch)
{
    const int side = sketch.sheet.plan.side;
    const bool falls = sketch.clue.kind == ClueKind::FallingDiagonal;
    const QPointF start(0, falls ? 0 : side);
    const QPointF step(1, falls ? 1 : -1);
    QPainterPath ticks;
    for (int corner = 0; corner <= side; ++corner) {
        ticks.moveTo(start + step * std::max(0.03, corner - 0.11));
        ticks.lineTo(start + step * std::min(side - 0.03, corner + 0.11));
    }
    sketch.add(Layer::Fences, Path{.path = ticks, .stroke = {Tone::House}, .width = 0.03});
}

void drawWindows(const Sketch& sketch)
{
    const int side = sketch.sheet.plan.side;
    const BoxShape box = usualBoxShape(side).value();
    for (int row = 1; row < side - 1; row += box.height + 1) {
        for (int column = 1; column < side - 1; column += box.width + 1) {
            const CellSet cells = blockAt(Cell::at(row, column), box);
            sketch.add(Layer::Fences, Fence{.cells = cells,
                                            .stroke = {Tone::House},
                                            .depth = claimDepth(sketch.sheet.solidFences, cells)});
        }
    }
}

void drawDisjointGroups(const Sketch& sketch)
{
    for (const CellSet region : sketch.sheet.plan.regions) {
        for (int place = 0; const Cell cell : region)
            addLetter(sketch, cell, ClueNames::letter(place++), Tone::Line);
    }
}

void drawExtraRegion(const Sketch& sketch)
{
    const Sketch region = inOwnHue(sketch);
    addShadedArea(region, region.clue.area());
    addLetters(region, region.clue.area());
}

void drawClone(const Sketch& sketch)
{
    const Sketch clone = inOwnHue(sketch);
    const Cells& cells = clone.clue.cells;
    const Cells& partners = clone.clue.partners;
    const Offset shift = cells.front().offsetTo(partners.front());
    const bool isShifted = std::ranges::equal(cells, partners, [shift](Cell cell, Cell partner) {
        return cell.moved(shift, largestSide) == partner;
    });
    const QString letter = ClueNames::letter(placeAmongKind(clone));
    for (const Cells* part : {&cells, &partners}) {
        addShadedArea(clone, setOf(*part));
        if (isShifted) {
            addLetters(clone, setOf(*part));
            continue;
        }
        // Where one part is turned or mirrored, numbers say which cells match.
        for (int number = 0; const Cell cell : *part)
            addLetter(clone, cell, letter + QString::number(++number));
    }
}

} // namespace ninefold::art
