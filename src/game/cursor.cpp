#include "game/cursor.h"

namespace ninefold {
namespace {

bool isVertical(Direction direction)
{
    return direction == Direction::Up || direction == Direction::Down;
}

int stepOf(Direction direction)
{
    return direction == Direction::Left || direction == Direction::Up ? -1 : 1;
}

/// A walk goes along one row after another, or along one column after another.
int placeInWalk(const Layout& layout, Cell cell, Direction direction)
{
    return isVertical(direction) ? cell.column() * layout.rowCount() + cell.row()
                                 : layout.numberOf(cell);
}

Cell cellInWalk(const Layout& layout, int place, Direction direction)
{
    return isVertical(direction) ? Cell::at(place % layout.rowCount(), place / layout.rowCount())
                                 : layout.cellAt(place);
}

} // namespace

Cell neighborOf(const Layout& layout, Cell cell, Direction direction)
{
    const auto next = [&](int line, int count) {
        return (line + stepOf(direction) + count) % count;
    };
    return isVertical(direction) ? Cell::at(next(cell.row(), layout.rowCount()), cell.column())
                                 : Cell::at(cell.row(), next(cell.column(), layout.columnCount()));
}

Cell nextAmong(const Layout& layout, CellSet stops, Cell from, Direction direction)
{
    const int start = placeInWalk(layout, from, direction) + layout.cellCount();
    for (int distance = 1; distance < layout.cellCount(); ++distance) {
        const int place = (start + distance * stepOf(direction)) % layout.cellCount();
        if (const Cell cell = cellInWalk(layout, place, direction); stops.contains(cell))
            return cell;
    }
    return from;
}

} // namespace ninefold
