#include "game/scoring.h"

#include "game/statistics.h"

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

int mistakesIn(const Move& move, const AnswerKey& key)
{
    return static_cast<int>(std::ranges::count_if(move.changes, [&](const Move::Change& change) {
        const auto entry = change.after.entry;
        return entry && entry != change.before.entry && !key.allows({change.cell, *entry});
    }));
}

/// A line tried from a bookmark is the player's answer only once the bookmark is dropped.
Move committedBy(const Move& move, const Game& game)
{
    if (!game.bookmark)
        return move;
    return move.togglesBookmark
               ? moveBetween(*game.bookmark, applied(game.position, move), move.kind)
               : Move();
}

} // namespace

bool allowsMove(const Position& position, Move::Kind kind)
{
    return kind == Move::Kind::Restart || !position.isSolved();
}

void makeMove(Game& game, Move move, const AnswerKey* key, Day today)
{
    const bool reveals = move.kind == Move::Kind::ShowSolution;
    game.assisted |= reveals || move.kind == Move::Kind::Advice;
    if (!game.win && key && key->isUnique())
        game.mistakes += mistakesIn(committedBy(move, game), *key);

    game.journal.push_back({.time = game.elapsed, .move = move});
    game.moves.resize(game.movesMade);
    game.moves.push_back(std::move(move));
    game.goTo(game.moves.size());
    if (!game.win && !reveals && game.isComplete())
        game.win = Win{game.elapsed, today, game.assisted};
}

std::size_t movesOlderThan(std::span<const JournalEntry> news, const Game& game)
{
    // A move takes the place of those that were undone, so the new ones are the last in the list.
    const auto made = std::ranges::count(news, JournalEntry::Kind::Move, &JournalEntry::kind);
    return game.moves.size() - std::min(static_cast<std::size_t>(made), game.moves.size());
}

std::size_t fixedMoves(const Game& game)
{
    const bool isSetOut = !game.moves.empty() && game.moves.front().kind == Move::Kind::Import;
    return game.isOneStep() && isSetOut ? 1 : 0;
}

void goToMove(Game& game, std::size_t movesMade)
{
    if (movesMade == game.movesMade)
        return;
    const auto kind =
        movesMade < game.movesMade ? JournalEntry::Kind::Undo : JournalEntry::Kind::Redo;
    const Position before = game.position;
    game.goTo(movesMade);
    game.journal.push_back(
        {kind, game.elapsed, moveBetween(before, game.position, Move::Kind::Edit)});
}

void takeHint(Game& game, std::optional<Technique> technique)
{
    game.journal.push_back(
        {.kind = JournalEntry::Kind::HintTaken, .time = game.elapsed, .technique = technique});
    game.assisted = true;
    if (!game.win)
        ++game.hints;
}

bool isTimed(const Game& game)
{
    return !game.win && countsForBestTime(game.origin, {.assisted = game.assisted});
}

} // namespace ninefold
