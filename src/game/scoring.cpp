#include "game/scoring.h"

#include "core/rules.h"
#include "game/bookmark.h"
#include "game/statistics.h"

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

int mistakesIn(const Move& move, const Grid& solution)
{
    return static_cast<int>(std::ranges::count_if(move.changes, [&](const Move::Change& change) {
        const auto entry = change.after.entry;
        return entry && entry != change.before.entry && entry != solution[change.cell];
    }));
}

/// A line tried from a bookmark is the player's answer only once the bookmark is dropped.
Move committedBy(const Move& move, const Game& game)
{
    const std::optional<Position> bookmark = bookmarkOf(game);
    if (!bookmark)
        return move;
    return move.togglesBookmark ? moveBetween(*bookmark, applied(game.position(), move), move.kind)
                                : Move();
}

/// Call it before the moves change.
void record(Game& game, JournalEntry entry)
{
    if (game.journal.empty())
        game.journal = journalOf(game);
    entry.time = game.elapsed;
    game.journal.push_back(std::move(entry));
}

} // namespace

bool allowsMove(const Position& position, Move::Kind kind)
{
    return kind == Move::Kind::Restart || !isValidSolution(position.digits());
}

void makeMove(Game& game, Move move, const AnswerKey* key, Day today)
{
    const bool reveals = move.kind == Move::Kind::ShowSolution;
    game.assisted |= reveals || move.kind == Move::Kind::Advice;
    if (!game.win && key && key->isUnique())
        game.mistakes += mistakesIn(committedBy(move, game), key->solutionNear(game.givens));

    record(game, {.move = move});
    game.moves.resize(game.movesMade++);
    game.moves.push_back(std::move(move));
    if (!game.win && !reveals && isValidSolution(game.position().digits()))
        game.win = Win{game.elapsed, today, game.assisted};
}

std::size_t fixedMoves(const Game& game)
{
    const bool isSetOut = !game.moves.empty() && game.moves.front().kind == Move::Kind::Import;
    return game.practiced && isSetOut ? 1 : 0;
}

void goToMove(Game& game, std::size_t movesMade)
{
    if (movesMade == game.movesMade)
        return;
    const Position after = replayed(game.givens, std::span(game.moves).first(movesMade));
    record(game, {.kind = movesMade < game.movesMade ? JournalEntry::Kind::Undo
                                                     : JournalEntry::Kind::Redo,
                  .move = moveBetween(game.position(), after, Move::Kind::Edit)});
    game.movesMade = movesMade;
}

void takeHint(Game& game, std::optional<Technique> technique)
{
    record(game, {.kind = JournalEntry::Kind::HintTaken, .technique = technique});
    game.assisted = true;
    if (!game.win)
        ++game.hints;
}

bool isTimed(const Game& game)
{
    return !game.win && countsForBestTime(game.origin, {.assisted = game.assisted});
}

} // namespace ninefold
