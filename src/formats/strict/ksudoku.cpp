#include "formats/strict/codes.h"

#include "formats/strict/boards.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace ninefold::formats {
namespace {

QString textOf(const QXmlStreamReader& xml, const char* attribute)
{
    return xml.attributes().value(QLatin1String(attribute)).toString();
}

int numberOf(const QXmlStreamReader& xml, const char* attribute, int otherwise = 0)
{
    const QString text = textOf(xml, attribute);
    return text.isEmpty() ? otherwise : text.toInt();
}

/// KSudoku counts its cells column by column.
std::optional<Cell> cellByColumn(int index, int side)
{
    if (index < 0 || index >= side * side)
        return std::nullopt;
    return Cell::at(index % side, index / side);
}

/// The cells that the element lists; none if one of them is not on the board.
CellSet takeCells(QXmlStreamReader& xml, int side)
{
    CellSet cells;
    for (const QString& index : xml.readElementText().simplified().split(u' ')) {
        bool isNumber = false;
        const std::optional<Cell> cell = cellByColumn(index.toInt(&isNumber), side);
        if (!cell || !isNumber)
            return {};
        cells.insert(*cell);
    }
    return cells;
}

/// Goes by the houses, since KSudoku calls many kinds of board "Plain".
Result<LayoutPlan, ReadError> takeGraph(QXmlStreamReader& xml)
{
    constexpr int addition = 4;
    const QString type = textOf(xml, "type");
    const QString kind = textOf(xml, "specific-type");
    const bool isPlain = kind.isEmpty() || kind == u"Plain";
    const ReadError lacking{
        .code = Code::Variant,
        .detail = (isPlain ? textOf(xml, "name") + u' ' + type : kind).trimmed().left(40)};
    const int side = numberOf(xml, "order");
    if ((type != u"custom" && !(type == u"sudoku" && isPlain)) || kind == u"Mathdoku"
        || numberOf(xml, "sizeX", side) != side || numberOf(xml, "sizeY", side) != side
        || numberOf(xml, "sizeZ", 1) != 1)
        return lacking;
    if (std::optional<ReadError> refusal = refuseSide(side))
        return *refusal;

    LayoutPlan plan{.side = side};
    int boards = type == u"sudoku" ? 1 : 0;
    bool hasBoxes = true;
    std::vector<CellSet> houses;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"clique") {
            houses.push_back(takeCells(xml, side));
        } else if (xml.name() == u"cage" && numberOf(xml, "operator") % addition == 0) {
            const int sum = numberOf(xml, "value");
            plan.addCage({takeCells(xml, side), sum});
        } else if (xml.name() == u"sudokugroups") {
            ++boards;
            hasBoxes = textOf(xml, "withblocks") != u"0";
            xml.skipCurrentElement();
        } else {
            return lacking;
        }
    }
    // Without boxes, the first houses are the regions.
    const auto extra =
        houses.begin() + (hasBoxes ? 0 : std::min<qsizetype>(side, std::ssize(houses)));
    plan.regions.assign(houses.begin(), extra);
    if (boards != 1 || (!hasBoxes && houses.empty()))
        return lacking;
    for (const CellSet house : std::span(extra, houses.end()))
        plan.clues.push_back({ClueKind::ExtraRegion, listOf(house)});
    return withNamedHouses(plan);
}

/// `_` is a blank, and `b` is 1.
PositionResult readValues(const LayoutPlan& plan, const QString& values)
{
    const int side = plan.side;
    if (values.size() != qsizetype{side} * side)
        return damagedCode;
    Numbers givens;
    for (int number = 0; number < side * side; ++number) {
        const Cell cell = cellAt(number, side);
        const QChar symbol = values[cell.column() * side + cell.row()];
        if (symbol != u'_' && symbol <= u'a')
            return ReadError{
                .code = Code::BadCharacter, .cell = cell, .side = side, .detail = symbol};
        givens.push_back(symbol == u'_' ? 0 : symbol.unicode() - u'a');
    }
    return positionOf(plan, givens);
}

/// An event enters a value, or sets the notes: a 0 or 1 for each digit.
PositionResult afterEvent(Position position, const QXmlStreamReader& xml)
{
    const Layout& layout = position.layout();
    const std::optional<Cell> cell = cellByColumn(numberOf(xml, "index"), layout.side());
    if (!cell)
        return ReadError{.code = Code::BadProgress};
    CellMarks marks{.entry = layout.digitFrom(numberOf(xml, "value"))};
    const QString markers = textOf(xml, "markers").leftJustified(layout.side());
    for (const Digit digit : layout.digits())
        marks.notes.assign(digit, markers[digit.index()] == u'1');
    if (!position.isGiven(*cell))
        position.marks[*cell] = marks;
    return position;
}

} // namespace

PositionResult readKSudoku(QXmlStreamReader& xml)
{
    LayoutPlan plan;
    std::optional<PositionResult> position;
    while (!xml.atEnd() && !(xml.isEndElement() && xml.name() == u"ksudoku")
           && (!position || *position)) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"graph") {
            const auto graph = takeGraph(xml);
            if (!graph)
                return graph.error();
            plan = *graph;
        } else if (xml.name() == u"values") {
            position = readValues(plan, xml.readElementText().trimmed());
        } else if (xml.name() == u"simple-event" && position) {
            position = afterEvent(**position, xml);
        }
    }
    return position.value_or(ReadError{.code = Code::NoPuzzle});
}

} // namespace ninefold::formats
