#include "game/game.h"

#include "core/random.h"
#include "game/tutorial.h"

namespace ninefold {

Position Game::position() const
{
    return replayed(givens, std::span(moves).first(movesMade));
}

bool Game::isWorthKeeping() const
{
    constexpr std::chrono::seconds glance(20);
    if (practiced || tutorial::isLesson(*this))
        return false;
    return origin != Origin::Generated || !moves.empty() || elapsed > glance;
}

Journal journalOf(const Game& game)
{
    if (!game.journal.empty())
        return game.journal;
    Journal journal;
    for (const Move& move : std::span(game.moves).first(game.movesMade)) {
        const bool cameWithPuzzle = move.kind == Move::Kind::Import && journal.empty();
        journal.push_back(
            {.time = cameWithPuzzle ? std::optional(Duration()) : std::nullopt, .move = move});
    }
    return journal;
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

std::size_t movesBeforeMistake(const Game& game, const AnswerKey& key, const std::stop_token& stop)
{
    Position position = game.position();
    std::size_t kept = game.movesMade;
    while (kept > 0 && !key.canBeCompleted(position.digits(), stop))
        position = undone(position, game.moves[--kept]);
    return kept;
}

} // namespace ninefold
