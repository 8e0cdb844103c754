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

Cell neighborOf(Cell cell, Direction direction)
{
    const Cell from = oriented(cell, direction);
    const int column = (from.column() + stepOf(direction) + boardSide) % boardSide;
    return oriented(Cell::at(from.row(), column), direction);
}

Cell nextAmong(CellSet stops, Cell from, Direction direction)
{
    const int start = oriented(from, direction).index() + Cell::count;
    for (int distance = 1; distance < Cell::count; ++distance) {
        const int index = (start + distance * stepOf(direction)) % Cell::count;
        if (const Cell cell = oriented(Cell::fromIndex(index), direction); stops.contains(cell))
            return cell;
    }
    return from;
}

} // namespace ninefold
