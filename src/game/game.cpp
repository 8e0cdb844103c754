#include "game/game.h"

#include "core/random.h"
#include "game/tutorial.h"

namespace ninefold {
namespace {

std::optional<Position> bookmarkOf(const Game& game)
{
    if (!game.position.isBookmarked)
        return std::nullopt;
    Position position = game.position;
    for (std::size_t made = game.movesMade; !game.moves[made - 1].togglesBookmark; --made)
        revert(position, game.moves[made - 1]);
    return throughFog(game.givens, std::move(position));
}

} // namespace

void Game::goTo(std::size_t made)
{
    bool passesBookmark = false;
    for (; movesMade < made; ++movesMade) {
        apply(position, moves[movesMade]);
        passesBookmark |= moves[movesMade].togglesBookmark;
    }
    for (; movesMade > made; --movesMade) {
        revert(position, moves[movesMade - 1]);
        passesBookmark |= moves[movesMade - 1].togglesBookmark;
    }
    position = throughFog(givens, std::move(position));
    if (passesBookmark)
        bookmark = bookmarkOf(*this);
}

void Game::setScore(const Score& score)
{
    id = score.id;
    elapsed = score.elapsed;
    assisted = score.assisted;
    hints = score.hints;
    mistakes = score.mistakes;
    win = score.win;
}

bool Game::isOneStep() const
{
    return practiced && exercise != Exercise::Puzzle && exercise != Exercise::Test;
}

bool Game::isWorthKeeping() const
{
    constexpr std::chrono::seconds glance(20);
    if (isTrial || isOneStep() || tutorial::isTutorial(*this))
        return false;
    const bool isReplaceable = origin == Origin::Generated || practiced;
    return !isReplaceable || !moves.empty() || elapsed > glance;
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
        game.journal = {{.time = Duration(), .move = game.moves.front()}};
        game.goTo(1);
        game.assisted = true;
    }
    return game;
}

std::size_t movesBeforeMistake(const Game& game, const AnswerKey& key, const std::stop_token& stop)
{
    Position position = game.position;
    std::size_t kept = game.movesMade;
    while (kept > 0 && !key.canBeCompleted(position.digits(), stop))
        revert(position, game.moves[--kept]);
    return kept;
}

CellSet triedCells(const Position& bookmark, const Position& position)
{
    CellSet cells = position.enteredCells();
    for (const Cell cell : cells)
        cells.assign(cell, position.marks[cell].entry != bookmark.marks[cell].entry);
    return cells;
}

std::optional<Candidate> firstTried(const Game& game)
{
    if (!game.bookmark)
        return std::nullopt;
    std::optional<Candidate> first;
    Position position = game.position;
    for (std::size_t made = game.movesMade;; revert(position, game.moves[--made])) {
        const CellSet tried = triedCells(*game.bookmark, position);
        if (tried.empty())
            return first;
        first = {tried.first(), position.digits().digitAt(tried.first())};
    }
}

} // namespace ninefold
