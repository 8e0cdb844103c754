#include "render/art/sketch.h"

#include "core/neighbors.h"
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
        area.addRect(squareOf(cell));
    sketch.add(Layer::Areas, Path{area, sketch.paint(Tone::Veil)});
    sketch.add(Layer::Fences, Fence{.places = placesOf(cells),
                                    .stroke = sketch.paint(Tone::Line),
                                    .depth = claimDepth(sketch.sheet.solidFences, cells)});
}

/// One letter is enough where a single fence plainly holds the cells. `own` are the clues that the
/// letter stands for.
void addLetters(const Sketch& sketch, CellSet cells, const QString& letter,
                const std::vector<const Clue*>& own)
{
    const bool overlaps = std::ranges::any_of(sketch.sheet.plan.clues, [&](const Clue& other) {
        return other.kind == sketch.clue.kind && std::ranges::count(own, &other) == 0
               && other.area().intersects(cells);
    });
    const bool isOnePiece = connectedPartsOf(cells).size() == 1;
    for (const Cell cell : isOnePiece && !overlaps ? CellSet{cells.first()} : cells)
        addLetter(sketch, cell, letter);
}

/// Areas of one kind take turns among a few hues.
Sketch inOwnHue(Sketch sketch, int place)
{
    constexpr int turn = 105;
    sketch.hue.setHsl((sketch.hue.hslHue() + turn * place) % 360, sketch.hue.hslSaturation(),
                      sketch.hue.lightness());
    return sketch;
}

/// Copies of one shape, which a setter can only state two at a time.
struct CloneFamily {
    /// Cells that match have the same place in each.
    std::vector<Cells> copies;
    std::vector<const Clue*> clues;

    /// Takes in a clue that has `known` as one of the copies, unless it matches the cells of two
    /// copies in another way than the family does.
    bool adopt(const Clue& clue, const Cells& known, const Cells& other)
    {
        const auto copy = std::ranges::find(copies, setOf(known), setOf);
        if (copy == copies.end() || std::ranges::count(clues, &clue) > 0)
            return false;
        Cells matches;
        for (const Cell cell : *copy)
            matches.push_back(other[std::ranges::find(known, cell) - known.begin()]);
        if (const auto same = std::ranges::find(copies, setOf(other), setOf); same == copies.end())
            copies.push_back(matches);
        else if (*same != matches)
            return false;
        clues.push_back(&clue);
        return true;
    }
};

CloneFamily familyOf(const Clue& first, const Sheet& sheet)
{
    CloneFamily family{{first.cells, first.partners}, {&first}};
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (const Clue& clue : sheet.plan.clues) {
            if (clue.kind == first.kind && std::ranges::count(sheet.clones, &clue) == 0)
                hasGrown |= family.adopt(clue, clue.cells, clue.partners)
                            || family.adopt(clue, clue.partners, clue.cells);
        }
    }
    return family;
}

bool isShiftOf(const Cells& cells, const Cells& copy)
{
    const Offset shift = cells.front().offsetTo(copy.front());
    return std::ranges::equal(cells, copy, [shift](Cell cell, Cell match) {
        return cell.moved(shift, largestSide) == match;
    });
}

} // namespace

void drawCage(const Sketch& sketch)
{
    constexpr std::array<QRgb, deepestFence> innerHues{0xd06010, 0x109090, 0xb030b0};
    const CellSet cells = sketch.clue.area();
    Fence fence{.places = placesOf(cells),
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
        fence.label = {QString::number(*sketch.clue.value),
                       Cell().offsetTo(cell),
                       lengths[cell],
                       {Tone::Ink, fence.stroke.hue}};
        lengths[cell] += static_cast<int>(fence.label->text.size());
    }
    sketch.add(Layer::Fences, fence);
}

/// Only at the corners of its cells, so that it crosses no digit or note. Among windows, which have
/// the same tint, that would be lost, and it is a whole line.
void drawDiagonal(const Sketch& sketch)
{
    const int side = sketch.sheet.plan.side;
    const bool falls = sketch.clue.kind == ClueKind::FallingDiagonal;
    const QPointF start(0, falls ? 0 : side);
    const QPointF step(1, falls ? 1 : -1);
    if (sketch.sheet.plan.has(ClueKind::Windows)) {
        QPolygonF line({start});
        for (int cell = 0; cell < side; ++cell)
            line << start + step * (cell + 0.5);
        line << start + step * side;
        sketch.add(Layer::Strings,
                   Path{.path = polyline(line), .stroke = {Tone::Line}, .width = 0.025});
        return;
    }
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
            sketch.add(Layer::Fences, Fence{.places = placesOf(cells),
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
    const int place = placeAmongKind(sketch);
    const Sketch region = inOwnHue(sketch, place);
    addShadedArea(region, region.clue.area());
    addLetters(region, region.clue.area(), ClueNames::letter(place), {&sketch.clue});
}

/// The first clue of a family draws all its copies.
void drawClone(const Sketch& sketch)
{
    Sheet& sheet = sketch.sheet;
    if (std::ranges::count(sheet.clones, &sketch.clue) > 0) {
        for (const Cells* copy : {&sketch.clue.cells, &sketch.clue.partners})
            sketch.add(Layer::Fences,
                       Fence{.places = placesOf(setOf(*copy)), .stroke = {Tone::Halo}});
        return;
    }
    const CloneFamily family = familyOf(sketch.clue, sheet);
    sheet.clones.insert(sheet.clones.end(), family.clues.begin(), family.clues.end());
    const int place = sheet.cloneFamilies++;
    const Sketch clone = inOwnHue(sketch, place);
    const QString letter = ClueNames::letter(place);
    const bool areShifted = std::ranges::all_of(
        family.copies, [&](const Cells& copy) { return isShiftOf(sketch.clue.cells, copy); });
    for (const Cells& copy : family.copies) {
        addShadedArea(clone, setOf(copy));
        if (areShifted) {
            addLetters(clone, setOf(copy), letter, family.clues);
            continue;
        }
        // Where a copy is turned or mirrored, numbers say which cells match.
        for (int number = 0; const Cell cell : copy)
            addLetter(clone, cell, letter + QString::number(++number));
    }
}

} // namespace ninefold::art
