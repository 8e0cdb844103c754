#include "formats/stages/sections.h"

#include "core/rules.h"
#include "formats/marks.h"
#include "formats/stages/cells.h"
#include "formats/stages/drawn_grids.h"

#include <QRegularExpression>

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

std::optional<Grid> takeGrid(LineSource& lines)
{
    skipEmptyLines(lines);
    const DrawnGrids block = peekDrawnGrids(lines);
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
        skipEmptyLines(lines);
        const QStringList lists =
            lines.peek() ? lines.peek()->text.trimmed().split(u',') : QStringList();
        if (lists.size() < 2)
            return false;
        lines.skip();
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

} // namespace

bool opensSections(const Line& line)
{
    return isSection(line, u"[Puzzle]");
}

std::optional<PositionResult> takeProgress(LineSource& lines, Position position)
{
    const Line& line = *lines.peek();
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
            position.marks[cell].color = Color(colors->digitAt(cell).value());
    } else if (isSection(line, u"[PencilMarks]")) {
        lines.skip();
        isSound = takePencilMarks(lines, position);
    } else if (matchMove(&line).hasMatch()) {
        isSound = takeMoves(lines, position);
    } else {
        return std::nullopt;
    }
    return isSound ? PositionResult(position) : fault;
}

} // namespace ninefold::formats
