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

/// Turns a walk along columns into one along rows, and back.
Cell oriented(Cell cell, Direction direction)
{
    return isVertical(direction) ? Cell::at(cell.column(), cell.row()) : cell;
}

} // namespace

Cell neighborOf(const Layout& layout, Cell cell, Direction direction)
{
    const Cell from = oriented(cell, direction);
    const int column = (from.column() + stepOf(direction) + layout.side()) % layout.side();
    return oriented(Cell::at(from.row(), column), direction);
}

Cell nextAmong(const Layout& layout, CellSet stops, Cell from, Direction direction)
{
    const int start = layout.numberOf(oriented(from, direction)) + layout.cellCount();
    for (int distance = 1; distance < layout.cellCount(); ++distance) {
        const int index = (start + distance * stepOf(direction)) % layout.cellCount();
        if (const Cell cell = oriented(layout.cellAt(index), direction); stops.contains(cell))
            return cell;
    }
    return from;
}

} // namespace ninefold
