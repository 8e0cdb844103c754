#include "game/game.h"

#include "core/random.h"

namespace ninefold {

Position Game::position() const
{
    return replayed(givens, std::span(moves).first(movesMade));
}

bool Game::isWorthKeeping() const
{
    constexpr std::chrono::seconds glance(20);
    return origin != Origin::Generated || !moves.empty() || elapsed > glance;
}

GameId freshGameId()
{
    // Random, so that two windows, or a window with no database, never choose the same one.
    return GameId{static_cast<std::int64_t>(static_cast<std::uint64_t>(freshSeed()) >> 1U)};
}

Game newGame(const Position& start, Origin origin, Day today)
{
    Game game{.id = freshGameId(), .givens = start.givens, .origin = origin, .startedOn = today};
    if (start.hasProgress()) {
        game.moves = {moveBetween({start.givens}, start, Move::Kind::Import)};
        game.movesMade = 1;
        game.assisted = true;
    }
    return game;
}

std::size_t movesBeforeMistake(const Game& game, const Judge& judge)
{
    Position position = game.position();
    std::size_t kept = game.movesMade;
    while (kept > 0 && !judge.canBeCompleted(position.digits()))
        position = undone(position, game.moves[--kept]);
    return kept;
}

} // namespace ninefold
