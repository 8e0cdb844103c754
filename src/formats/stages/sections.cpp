#include "core/rules.h"
#include "formats/marks.h"
#include "formats/stages/stages.h"
#include "formats/strict/boards.h"

namespace ninefold::formats {
namespace {

bool isSection(const Line& line, QStringView name)
{
    return QStringView(line.text).trimmed().compare(name, Qt::CaseInsensitive) == 0;
}

void skipEmptyLines(LineSource& lines)
{
    while (lines.peek() && !lines.peek()->isTooLong && lines.peek()->text.trimmed().isEmpty())
        lines.skip();
}

/// The fields of the next line that is not empty. It is taken only if it has at least `fewest`.
QStringList takeFields(LineSource& lines, QChar separator, qsizetype fewest = 1)
{
    skipEmptyLines(lines);
    QStringList fields =
        lines.peek() ? lines.peek()->text.simplified().split(separator) : QStringList();
    if (fields.size() < fewest)
        return {};
    lines.skip();
    return fields;
}

std::optional<Grid> takeGrid(LineSource& lines)
{
    skipEmptyLines(lines);
    const Block block = peekDrawnGrids(lines);
    lines.skip(block.lineCount);
    if (block.finds.size() != 1 || block.finds[0].fault
        || !block.finds[0].puzzle.givens().layout().isClassic())
        return std::nullopt;
    return block.finds[0].puzzle.givens();
}

bool takePencilMarks(LineSource& lines, Position& position)
{
    bool isSound = true;
    for (int row = 0; row < classic::side; ++row) {
        const QStringList lists = takeFields(lines, u',', 2);
        isSound = isSound && lists.size() == classic::side;
        for (int column = 0; isSound && column < classic::side; ++column) {
            const std::optional<DigitSet> notes = digitSetOf(lists[column].trimmed());
            isSound = notes.has_value();
            if (notes && !position.isGiven(Cell::at(row, column)))
                position.marks[Cell::at(row, column)].notes = *notes;
        }
    }
    return isSound;
}

/// `Innd` fills cell nn with d, and `Ennddd` removes a candidate from it.
QRegularExpressionMatch matchMove(const Line* line)
{
    static const QRegularExpression move(R"(^\s*(?|(I)(\d\d)(\d)|(E)(\d\d)(\d{1,3}))\s*$)");
    return move.match(line ? line->text : QString());
}

bool takeMoves(LineSource& lines, Position& position)
{
    bool isSound = true;
    CandidateTable removed;
    for (auto move = matchMove(lines.peek()); move.hasMatch(); move = matchMove(lines.peek())) {
        const int index = move.capturedView(2).toInt();
        const std::optional<Digit> digit = classic::digitFrom(move.capturedView(3).toInt());
        if (index >= classic::cellCount || !digit || position.isGiven(classic::cellAt(index)))
            isSound = false;
        else if (move.capturedView(1) == u"I")
            position.marks[classic::cellAt(index)].entry = digit;
        else
            removed[classic::cellAt(index)].insert(*digit);
        lines.skip();
        skipEmptyLines(lines);
    }
    removeCandidates(position, removed);
    return isSound;
}

/// A row for each row of givens, and then for each of entries. Notes follow an entry in brackets.
PositionResult takePzprBoard(LineSource& lines, int side)
{
    std::vector<QStringList> rows;
    std::vector<Tokens> givens;
    QStringList entries;
    for (int row = 0; row < side; ++row) {
        const QStringList& cells = rows.emplace_back(takeFields(lines, u' '));
        givens.emplace_back(cells.begin(), cells.end());
    }
    for (int row = 0; row < side; ++row)
        entries += takeFields(lines, u' ');
    PositionResult position = readRows(givens);
    if (position && !entries.isEmpty() && entries.size() != position->layout().cellCount())
        return ReadError{.code = Code::BadProgress, .draft = position->givens};
    for (const Cell cell : position ? position->givens.blankCells() : CellSet()) {
        const Layout& layout = position->layout();
        const QString text = entries.value(layout.numberOf(cell));
        position->marks[cell].entry = layout.digitFrom(text.section(u'[', 0, 0).toInt());
        for (const QString& note : text.section(u'[', 1).remove(u']').split(u',')) {
            if (const std::optional<Digit> digit = layout.digitFrom(note.toInt()))
                position->marks[cell].notes.insert(*digit);
        }
    }
    return position;
}

} // namespace

bool takeProgress(LineSource& lines, Find* puzzle)
{
    const Line& line = *lines.peek();
    const bool isOpen = puzzle && !puzzle->fault && puzzle->givens().layout().isClassic();
    Position position = isOpen ? puzzle->puzzle.position() : Position();
    const ReadError fault{.code = Code::BadProgress, .line = line.number, .draft = position.givens};
    bool isSound = true;
    if (isSection(line, u"[State]")) {
        lines.skip();
        const std::optional<Grid> state = takeGrid(lines);
        isSound = state && extends(*state, position.givens);
        setEntries(position, state.value_or(Grid()));
    } else if (isSection(line, u"[Colours]") || isSection(line, u"[Colors]")) {
        lines.skip();
        const std::optional<Grid> colors = takeGrid(lines);
        isSound = colors.has_value();
        for (const Cell cell : colors.value_or(Grid()).filledCells())
            position.marks[cell].colors = {Color(colors->digitAt(cell).value())};
    } else if (isSection(line, u"[PencilMarks]")) {
        lines.skip();
        isSound = takePencilMarks(lines, position);
    } else if (matchMove(&line).hasMatch()) {
        isSound = takeMoves(lines, position);
    } else {
        return false;
    }
    if (isOpen)
        puzzle->change(isSound ? PositionResult(position) : fault);
    return true;
}

std::optional<Find> takePzprFile(LineSource& lines)
{
    if (!isSection(*lines.peek(), u"pzprv3") && !isSection(*lines.peek(), u"pzprv3.1"))
        return std::nullopt;
    const qint64 number = lines.peek()->number;
    lines.skip();
    const QString kind = takeFields(lines, u' ').value(0);
    const int side = takeFields(lines, u' ').value(0).toInt();
    const std::optional<ReadError> refusal =
        kind == u"sudoku" ? refuseSide(side)
                          : ReadError{.code = Code::Variant, .detail = kind.left(40)};
    const Find find(refusal ? *refusal : takePzprBoard(lines, side), number);
    // The rest of a faulty file would pass for a puzzle.
    while (find.fault && lines.peek() && !isSection(*lines.peek(), u"pzprv3"))
        lines.skip();
    return find.announcedOn(number);
}

} // namespace ninefold::formats
