#include "formats/recognition/color_names.h"
#include "formats/recognition/paths.h"
#include "formats/recognition/readers.h"

#include <algorithm>

namespace ninefold::formats::recognition {
namespace {

constexpr double smallestBulb = 0.55;

bool isBulb(const Shape& shape)
{
    return shape.form == Shape::Form::Round && shape.size >= smallestBulb && shape.size < 1.1
           && !shape.cells.empty();
}

/// Some editors draw the head of an arrow apart from its line.
void attachHeads(Sketch& sketch, int side)
{
    for (Pointer& head : sketch.pointers) {
        const std::optional<Cell> cell = cellAt(head.tip, side);
        if (head.isRead || !cell || lengthOf(head.tip - middleOf(*cell)) > 0.36)
            continue;
        const Offset back = stepOf(head.tail - head.tip);
        for (Stroke& stroke : sketch.strokes) {
            if (stroke.hasHead || (stroke.cells.front() != cell && stroke.cells.back() != cell)
                || !haveOneHue(stroke.color, head.color))
                continue;
            const auto endsHere = [&](const auto& end) {
                return *end == cell && cell->offsetTo(end[1]) == back;
            };
            if (endsHere(stroke.cells.begin()))
                std::ranges::reverse(stroke.cells);
            stroke.hasHead = endsHere(stroke.cells.rbegin());
            head.isRead |= stroke.hasHead;
        }
    }
}

/// A pill may be drawn as a wide white line over a wider one.
void turnLinesIntoPills(Sketch& sketch)
{
    std::set<Cells> rims;
    for (const Stroke& stroke : sketch.strokes) {
        if (stroke.width >= smallestBulb && !isBlank(stroke.color))
            rims.insert(stroke.cells);
    }
    std::set<Cells> pills;
    for (const Stroke& stroke : sketch.strokes) {
        const auto [rows, columns] = stroke.cells.front().offsetTo(stroke.cells.back());
        const bool isStraight =
            rows * columns == 0 && std::abs(rows + columns) + 1 == std::ssize(stroke.cells);
        if (stroke.isRead || !isBlank(stroke.color) || !isStraight || !rims.contains(stroke.cells))
            continue;
        pills.insert(stroke.cells);
        sketch.shapes.push_back({Shape::Form::Round, middleOf(stroke.cells.front()), stroke.width,
                                 setOf(stroke.cells), stroke.color});
    }
    std::erase_if(sketch.strokes, [&](const Stroke& stroke) {
        return stroke.width >= smallestBulb && pills.contains(stroke.cells);
    });
}

/// The cells of the bulb around each cell. Where a circle lies in a pill, there is no telling.
std::map<Cell, CellSet> bulbsAround(const Sketch& sketch)
{
    std::map<Cell, CellSet> bulbs;
    CellSet shared;
    for (const Shape& shape : sketch.shapes) {
        for (const Cell cell : isBulb(shape) ? shape.cells : CellSet()) {
            if (bulbs.try_emplace(cell, shape.cells).first->second != shape.cells)
                shared.insert(cell);
        }
    }
    std::erase_if(bulbs, [&](const auto& bulb) { return shared.contains(bulb.first); });
    return bulbs;
}

/// Lines without a head belong to arrows if they are drawn like those with one, or if the words
/// speak of arrows and of nothing else that they could be.
Strokes shaftsIn(Reading& reading)
{
    constexpr double widestShaft = 0.11;
    std::set<std::pair<drawn::Rgba, double>> styles;
    for (const Stroke& stroke : reading.sketch.strokes) {
        if (stroke.hasHead)
            styles.emplace(stroke.color, stroke.width);
    }
    const RulesText& text = reading.text;
    const bool lacksHeads = styles.empty() && text.states(Figure::Arrow, ClueKind::Arrow)
                            && text.meaningsOf(Figure::Line).empty();
    const bool mayLackHead = text.meaningsOf(Figure::RingedLine).empty();
    Strokes shafts;
    for (Stroke& stroke : reading.sketch.strokes) {
        const bool looksSo = lacksHeads ? stroke.width <= widestShaft
                                        : styles.contains({stroke.color, stroke.width});
        if (!stroke.isRead && (stroke.hasHead || (mayLackHead && looksSo)))
            shafts.push_back(&stroke);
    }
    return shafts;
}

void markBulbsAsRead(Sketch& sketch, const std::vector<Cells>& ways)
{
    CellSet starts;
    for (const Cells& way : ways)
        starts.insert(way.front());
    for (Shape& shape : sketch.shapes)
        shape.isRead |= isBulb(shape) && shape.cells.intersects(starts);
}

/// The filled discs that have the color of a line.
CellSet bulbsFor(drawn::Rgba color, const Reading& reading)
{
    // The disc of an odd digit is as gray, and a little smaller.
    const double smallest = reading.text.speaksOf(Figure::Disc) ? 0.72 : smallestBulb;
    CellSet bulbs;
    for (const Shape& shape : reading.sketch.shapes) {
        if (isBulb(shape) && shape.cells.isSingle() && shape.size >= smallest
            && !isBlank(shape.fill) && haveOneHue(shape.fill, color))
            bulbs |= shape.cells;
    }
    return bulbs;
}

} // namespace

void readArrows(Reading& reading)
{
    attachHeads(reading.sketch, reading.plan.side);
    turnLinesIntoPills(reading.sketch);
    const std::map<Cell, CellSet> bulbs = bulbsAround(reading.sketch);
    CellSet roots;
    for (const auto& bulb : bulbs)
        roots.insert(bulb.first);
    const std::optional<Growth> growth = grownFrom(roots, shaftsIn(reading));
    if (!growth)
        return;
    ColorClasses<Stroke> arrows;
    for (Stroke* stroke : growth->strokes)
        arrows.classes[stroke->color].push_back(stroke);
    arrows.readAs(Figure::Arrow, reading, [&](const Strokes& shafts, const Meaning& meaning) {
        const std::optional<Growth> ofColor = grownFrom(roots, shafts);
        if (!ofColor || ofColor->strokes.size() != shafts.size())
            return std::optional<Clues>();
        Clues clues;
        for (Cells way : ofColor->ways) {
            const CellSet bulb = bulbs.at(way.front());
            while (way.size() > 2 && bulb.contains(way[1]))
                way.erase(way.begin());
            clues.push_back({meaning.kind, way, {}, listOf(bulb)});
        }
        return std::optional(clues);
    });
    if (std::ranges::all_of(growth->strokes, &Stroke::isRead))
        markBulbsAsRead(reading.sketch, growth->ways);
}

void readThermometers(Reading& reading)
{
    // A thinner line of the same color is another clue, which may well touch a bulb.
    constexpr double tolerance = 0.02;
    constexpr double thinnest = 0.08;
    std::map<drawn::Rgba, double> widest;
    for (const Stroke& stroke : reading.sketch.strokes)
        widest[stroke.color] = std::max({widest[stroke.color], stroke.width, thinnest + tolerance});
    std::map<drawn::Rgba, Strokes> stems;
    for (Stroke& stroke : reading.sketch.strokes) {
        if (!stroke.isRead && !stroke.hasHead && stroke.width > widest[stroke.color] - tolerance)
            stems[stroke.color].push_back(&stroke);
    }
    ColorClasses<Stroke> thermometers;
    std::map<drawn::Rgba, std::vector<Cells>> ways;
    for (const auto& [color, strokes] : stems) {
        // A disc may also mark the middle of a line whose color the words give another rule.
        const bool isOtherLine = reading.text.namesColor(Figure::Line, color)
                                 && !reading.text.namesColor(Figure::Thermometer, color)
                                 && !haveOneHue(color, drawn::black);
        const auto growth =
            isOtherLine ? std::nullopt : grownFrom(bulbsFor(color, reading), strokes);
        if (growth && !growth->strokes.empty()) {
            thermometers.classes[color] = growth->strokes;
            ways[color] = growth->ways;
        }
    }
    thermometers.readAs(Figure::Thermometer, reading,
                        [&](const Strokes& strokes, const Meaning& meaning) {
                            Clues clues;
                            for (const Cells& way : ways[strokes.front()->color])
                                clues.push_back({meaning.kind, way});
                            return std::optional(clues);
                        });
    for (const auto& [color, strokes] : thermometers.classes) {
        if (strokes.front()->isRead)
            markBulbsAsRead(reading.sketch, ways[color]);
    }
}

} // namespace ninefold::formats::recognition
