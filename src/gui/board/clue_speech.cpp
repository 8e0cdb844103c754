#include "gui/board/clue_speech.h"

#include "text/clue_names.h"
#include "text/names.h"

#include <algorithm>

namespace ninefold {
namespace {

std::size_t placeAmong(const Cells& cells, Cell cell)
{
    return static_cast<std::size_t>(std::ranges::find(cells, cell) - cells.begin());
}

} // namespace

QStringList ClueSpeech::at(const Layout& layout, Cell cell)
{
    QStringList parts;
    // The row and column tell a regular box.
    const HouseKind firstUnknown = layout.boxShape() ? HouseKind::Diagonal : HouseKind::Box;
    for (const House house : layout.housesOf(cell)) {
        if (house.kind() >= firstUnknown)
            parts << Names::house(layout, house);
    }
    for (const ClueId id : layout.cluesAt(cell))
        parts << of(layout, layout.clue(id), cell);
    // An extra region may be a house too.
    parts.removeDuplicates();
    return parts;
}

QString ClueSpeech::of(const Layout& layout, const Clue& clue, Cell cell)
{
    QString name = nameOf(layout, clue);
    const Cells& cells = clue.cells;
    const std::size_t place = placeAmong(cells, cell);
    switch (shapeOf(clue.kind)) {
    case ClueShape::Board:
    case ClueShape::Cell:
        return name;
    case ClueShape::Edge:
        return tr("%1 shared with %2").arg(name, Names::cell(cells[1 - place]));
    case ClueShape::Corner:
        return tr("%1 in the four cells from %2").arg(name, Names::cell(cells.front()));
    case ClueShape::Area:
        return ofArea(layout, clue);
    case ClueShape::TwinAreas:
        return tr("%1 shared with %2")
            .arg(name, Names::cell(place < cells.size() ? clue.partners[place]
                                                        : cells[placeAmong(clue.partners, cell)]));
    case ClueShape::Line:
        return ofPath(name, cells, cell, 1);
    case ClueShape::Arrow:
        if (!setOf(clue.partners).contains(cell))
            return ofPath(name, cells, cell, 0);
        return (clue.partners.size() == 1 ? tr("circle of an arrow that leads to %1")
                                          : tr("digit %1 of the oval of an arrow that leads to %2")
                                                .arg(placeAmong(clue.partners, cell) + 1))
            .arg(Names::cell(cells[1]));
    case ClueShape::Outside:
        return tr("%1 for %2, cell %3 from its side")
            .arg(name, Names::house(layout, layout.houseAround(clue.area())))
            .arg(place + 1);
    case ClueShape::OutsideDiagonal:
        return tr("%1 for the diagonal from %2 to %3")
            .arg(name, Names::cell(cells.front()), Names::cell(cells.back()));
    }
    Q_UNREACHABLE();
}

QString ClueSpeech::nameOf(const Layout& layout, const Clue& clue)
{
    if (clue.kind == ClueKind::Xv)
        return clue.value == 10 ? "X" : "V";
    QStringList words{ClueNames::of(clue.kind)};
    if (clue.value && clue.value != usualValueOf(clue.kind, layout.side()))
        words << QString::number(*clue.value);
    for (const Digit digit : clue.digits)
        words << Names::digit(layout, digit);
    return words.join(' ');
}

QString ClueSpeech::ofArea(const Layout& layout, const Clue& clue)
{
    if (clue.kind != ClueKind::Cage)
        return ClueNames::of(clue.kind) + ' ' + ClueNames::letterOf(layout, clue);
    const int size = clue.area().size();
    const QString start = Names::cell(clue.cells.front());
    return clue.value
               ? tr("cage of %1 in %n cell(s) from %2", nullptr, size).arg(*clue.value).arg(start)
               : tr("cage of %n cell(s) from %1", nullptr, size).arg(start);
}

QString ClueSpeech::ofPath(const QString& name, const Cells& path, Cell cell, int firstNumber)
{
    const bool isClosed = path.size() > 2 && path.front() == path.back();
    const int count = static_cast<int>(path.size()) - (isClosed ? 1 : 0);
    QStringList parts;
    for (int index = 0; index < count; ++index) {
        if (path[index] != cell)
            continue;
        parts << tr("%1 cell %2 of %3")
                     .arg(name)
                     .arg(index + firstNumber)
                     .arg(count - 1 + firstNumber);
        if (index > 0 || isClosed)
            parts << tr("after %1").arg(Names::cell(path[(index + count - 1) % count]));
        if (index + 1 < std::ssize(path))
            parts << tr("before %1").arg(Names::cell(path[index + 1]));
    }
    return parts.join(", ");
}

} // namespace ninefold
