#include "formats/recognition/color_names.h"
#include "formats/recognition/readers.h"

#include <algorithm>

namespace ninefold::formats::recognition {
namespace {

/// None unless it holds nothing but digits of the board. Above 9, spaces must part them.
std::vector<Digit> digitsIn(QString text, int side)
{
    text.replace(u',', u' ');
    std::vector<Digit> digits;
    for (const QString& symbol : text.split(side > 9 ? " " : "", Qt::SkipEmptyParts)) {
        if (symbol == u" ")
            continue;
        if (symbol.toInt() < 1 || symbol.toInt() > side)
            return {};
        digits.emplace_back(symbol.toInt());
    }
    return digits;
}

void readParity(Shape::Form form, Figure figure, Reading& reading)
{
    ColorClasses<Shape> marks;
    for (Shape& shape : reading.sketch.shapes) {
        const bool isHollow = isBlank(shape.fill);
        if (!shape.isRead && shape.form == form && shape.cells.isSingle() && shape.size >= 0.5
            && !shape.isShade() && (!isHollow || reading.basis == Reading::Basis::Text))
            marks.classes[isHollow ? drawn::white : shape.fill].push_back(&shape);
    }
    // Rings beside filled discs are something else.
    if (marks.classes.size() > 1)
        marks.classes.erase(drawn::white);
    marks.readAs(figure, reading, [](const std::vector<Shape*>& shapes, const Meaning& meaning) {
        Clues clues;
        for (const Shape* shape : shapes)
            clues.push_back({meaning.kind, listOf(shape->cells)});
        return std::optional(clues);
    });
}

/// The sides of each cell that have a chevron.
using ChevronSides = std::map<Cell, std::set<Offset>>;

/// No chevron stands between two cells with the same mark, so one amid others has only its shade.
/// Nothing if a chevron is missing elsewhere.
std::optional<CellSet> cellsMarkedBy(ChevronSides sides, CellSet shaded, int side)
{
    Cells marked;
    for (const auto& each : sides)
        marked.push_back(each.first);
    for (std::size_t index = 0; index < marked.size(); ++index) {
        for (const Offset step : sideSteps) {
            const std::optional<Cell> next = marked[index].moved(step, side);
            if (!next || sides[marked[index]].contains(step) || !sides.try_emplace(*next).second)
                continue;
            if (!shaded.contains(*next))
                return std::nullopt;
            marked.push_back(*next);
        }
    }
    return setOf(marked);
}

void readChevrons(Reading& reading)
{
    const int side = reading.plan.side;
    std::map<ClueKind, ChevronSides> sides;
    std::vector<bool*> marks;
    for (Pointer& chevron : reading.sketch.pointers) {
        const std::optional<Cell> cell = cellAt(chevron.tip, side);
        if (chevron.isRead || !chevron.isChevron || !cell || cellAt(chevron.tail, side) != cell)
            continue;
        const QPointF outwards = chevron.tip - middleOf(*cell);
        const bool pointsOut = QPointF::dotProduct(outwards, chevron.tip - chevron.tail) > 0;
        sides[pointsOut ? ClueKind::Maximum : ClueKind::Minimum][*cell].insert(stepOf(outwards));
        marks.push_back(&chevron.isRead);
    }
    CellSet shaded;
    for (const Shape& shape : reading.sketch.shapes)
        shaded |= shape.isShade() ? shape.cells : CellSet();
    Clues clues;
    CellSet marked;
    for (const auto& [kind, ofKind] : sides) {
        const std::optional<CellSet> cells = cellsMarkedBy(ofKind, shaded, side);
        if (!cells)
            return;
        for (const Cell cell : *cells)
            clues.push_back({kind, {cell}});
        marked |= *cells;
    }
    for (Shape& shape : reading.sketch.shapes) {
        if (shape.isShade() && shape.cells.intersects(marked))
            marks.push_back(&shape.isRead);
    }
    reading.read(Figure::Chevrons, clues, marks);
}

void readNotes(Reading& reading)
{
    Clues clues;
    std::vector<bool*> marks;
    for (Writing& notes : reading.sketch.writings) {
        const std::optional<Spot> spot = Spot::around(notes.place);
        const Cells cells = spot ? spot->cells(reading.plan.side) : Cells();
        const std::vector<Digit> digits = digitsIn(notes.text, reading.plan.side);
        if (!notes.isRead && cells.size() == 1 && !digits.empty()) {
            clues.push_back({.kind = ClueKind::PencilMarks, .cells = cells, .digits = digits});
            marks.push_back(&notes.isRead);
        }
    }
    reading.read(Figure::Notes, clues, marks);
}

} // namespace

void readQuadruples(Reading& reading)
{
    const int side = reading.plan.side;
    std::map<Spot, std::vector<Writing*>> labels;
    for (Writing& writing : reading.sketch.writings) {
        const QPointF corner = writing.place.toPoint();
        if (!writing.isRead && lengthOf(writing.place - corner) < 0.33)
            labels[Spot::around(corner).value()].push_back(&writing);
    }
    Clues clues;
    std::vector<bool*> marks;
    for (Shape& circle : reading.sketch.shapes) {
        const std::optional<Spot> spot = Spot::around(circle.center);
        if (circle.isRead || circle.form != Shape::Form::Round || circle.size > 1 || !spot
            || !labels.contains(*spot) || spot->cells(side).empty() || labels[*spot].size() > 4)
            continue;
        QStringList texts;
        for (const Writing* label : labels[*spot])
            texts << label->text;
        const std::vector<Digit> digits = digitsIn(texts.join(u' '), side);
        if (digits.empty() || digits.size() > 4)
            return;
        clues.push_back(
            {.kind = ClueKind::Quadruple, .cells = spot->cells(side), .digits = digits});
        marks.push_back(&circle.isRead);
        for (Writing* label : labels[*spot])
            marks.push_back(&label->isRead);
    }
    reading.read(Figure::Quadruple, clues, marks);
}

void readCellMarks(Reading& reading)
{
    readParity(Shape::Form::Round, Figure::Disc, reading);
    readParity(Shape::Form::Square, Figure::Square, reading);
    readChevrons(reading);
    readNotes(reading);
}

} // namespace ninefold::formats::recognition
