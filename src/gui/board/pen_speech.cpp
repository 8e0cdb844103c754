#include "gui/board/pen_speech.h"

#include "game/pen_marks.h"
#include "text/names.h"

namespace ninefold {

QStringList PenSpeech::at(const Position& position, Cell cell)
{
    QStringList phrases;
    for (const PenMark& mark : position.penMarks) {
        if (cellsUnder(mark, position.layout()).contains(cell))
            //: %1 is a mark of the pen, such as "ring".
            phrases << tr("%1 in color %2").arg(of(mark, cell)).arg(mark.color.value());
    }
    return phrases;
}

QString PenSpeech::of(const PenMark& mark, Cell cell)
{
    const auto& [first, second, form, color] = mark;
    const PenPoint middle = PenPoint::middleOf(cell);
    if (form == PenMark::Form::Ring)
        return tr("ring");
    if (form == PenMark::Form::Cross)
        return first == middle ? tr("cross") : tr("cross on %1").arg(edgeTowards(first, cell));
    if (first == middle || second == middle) {
        const PenPoint other = first == middle ? second : first;
        return tr("line to %1").arg(Names::cell(Cell::at(other.row / 2, other.column / 2)));
    }
    const PenPoint halfway{(first.row + second.row) / 2, (first.column + second.column) / 2};
    if (halfway != middle)
        return tr("line along %1").arg(edgeTowards(halfway, cell));
    return first.column < second.column ? tr("line from top left to bottom right")
                                        : tr("line from top right to bottom left");
}

QString PenSpeech::edgeTowards(PenPoint point, Cell cell)
{
    const PenPoint middle = PenPoint::middleOf(cell);
    if (point.row != middle.row)
        return point.row < middle.row ? tr("the top edge") : tr("the bottom edge");
    return point.column < middle.column ? tr("the left edge") : tr("the right edge");
}

} // namespace ninefold
