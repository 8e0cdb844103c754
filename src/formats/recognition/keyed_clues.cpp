#include "core/ray.h"
#include "formats/recognition/phrasings.h"
#include "formats/recognition/readers.h"

#include <algorithm>

namespace ninefold::formats::recognition {
namespace {

/// Setters borrow a key for its drawing, and give it another rule in words.
bool keepsItsMeaning(const Clue& clue, const RulesText& text, int side)
{
    using enum ClueKind;
    // Their drawings say all that their keys do, and the words decide on repeats and equal steps.
    if (clue.kind == Cage
        || (clue.kind == Thermometer && text.states(Figure::Thermometer, SlowThermometer)))
        return false;
    const ClueKind kind = clue.kind == RisingDiagonal ? FallingDiagonal : clue.kind;
    const auto phrasing = std::ranges::find_if(allPhrasings(), [kind](const Phrasing& each) {
        return each.kind == kind && each.figure != Figure::Cage;
    });
    if (phrasing == allPhrasings().end() || phrasing->figure == Figure::Board
        || !text.speaksOf(phrasing->figure))
        return true;
    if (shapeOf(kind) == ClueShape::Line || kind == WhiteDot || kind == BlackDot)
        return text.meaningsOf(phrasing->figure)
            .contains({kind, clue.value ? clue.value : usualValueOf(kind, side)});
    return text.states(phrasing->figure, kind);
}

/// Where clues have drawings that the other readers do not know, or could take for something else.
struct Traces {
    std::set<CellSet> lines;
    CellSet ends;
    CellSet tinted;
    std::set<Offset> writings;

    void add(const Clue& clue)
    {
        using enum ClueKind;
        const ClueKind kind = clue.kind;
        if (clue.cells.empty())
            return;
        const Offset first = Cell().offsetTo(clue.cells.front());
        if (shapeOf(kind) == ClueShape::Line || kind == Arrow)
            lines.insert({setOf(clue.cells), setOf(clue.partners)});
        if (kind == Thermometer || kind == SlowThermometer || kind == Arrow)
            ends |= setOf(clue.partners).with(clue.cells.front());
        if (kind == BetweenLine || kind == DoubleArrow || kind == Lockout)
            ends |= {clue.cells.front(), clue.cells.back()};
        if (kind == Clone || kind == RowIndexer || kind == ColumnIndexer)
            tinted |= clue.area();
        if (kind == PencilMarks)
            writings.insert(first);
        if (shapeOf(kind) == ClueShape::Outside) {
            const Offset step = stepAlong(clue.cells);
            writings.insert({first.rows - step.rows, first.columns - step.columns});
        }
    }
};

} // namespace

void readKeyedClues(Reading& reading)
{
    std::erase_if(reading.plan.clues, [&](const Clue& clue) {
        return !keepsItsMeaning(clue, reading.text, reading.plan.side);
    });
    Traces traces;
    for (const Clue& clue : reading.plan.clues)
        traces.add(clue);
    for (Stroke& stroke : reading.sketch.strokes)
        stroke.isRead = traces.lines.contains(setOf(stroke.cells));
    for (Shape& shape : reading.sketch.shapes)
        shape.isRead =
            shape.cells.intersects(shape.form == Shape::Form::Square ? traces.tinted : traces.ends);
    for (Writing& writing : reading.sketch.writings) {
        const std::optional<Spot> spot = Spot::around(writing.place);
        writing.isRead =
            spot && spot->isMiddle() && traces.writings.contains(placeOf(writing.place));
    }
    for (Patch& patch : reading.sketch.patches)
        patch.isRead |= patch.area->style == drawn::Area::Style::Framed
                        && traces.tinted.containsAll(patch.cells);
}

} // namespace ninefold::formats::recognition
