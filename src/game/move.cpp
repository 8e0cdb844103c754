#include "game/move.h"

namespace ninefold {

Move moveBetween(const Position& before, const Position& after, Move::Kind kind)
{
    Move move{.kind = kind};
    for (const Cell cell : every<Cell>) {
        if (before.marks[cell] != after.marks[cell])
            move.changes.push_back({cell, before.marks[cell], after.marks[cell]});
    }
    return move;
}

Position applied(Position position, const Move& move)
{
    for (const Move::Change& change : move.changes)
        position.marks[change.cell] = change.after;
    return position;
}

Position undone(Position position, const Move& move)
{
    for (const Move::Change& change : move.changes)
        position.marks[change.cell] = change.before;
    return position;
}

Position replayed(const Grid& givens, std::span<const Move> moves)
{
    Position position{givens};
    for (const Move& move : moves)
        position = applied(position, move);
    return position;
}

} // namespace ninefold
