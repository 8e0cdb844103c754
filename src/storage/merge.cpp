#include "storage/merge.h"

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

Revision after(Revision revision)
{
    return Revision{static_cast<std::int64_t>(revision) + 1};
}

bool continues(const Game& game, const Game& earlier)
{
    return std::ranges::mismatch(game.moves, earlier.moves).in2 == earlier.moves.end();
}

void catchUpWith(const std::vector<Game>& family, Game& game)
{
    for (const Game& stored : family) {
        game.assisted |= stored.assisted;
        game.hints = std::max(game.hints, stored.hints);
        game.mistakes = std::max(game.mistakes, stored.mistakes);
        if (stored.id == game.id)
            game.elapsed = std::max(game.elapsed, stored.elapsed);
        if (game.win) {
            game.win->assisted |= stored.assisted;
            game.win->time = std::max(game.win->time, stored.elapsed);
        }
    }
    for (const Game& stored : family) {
        if (stored.win)
            game.win = stored.win;
    }
}

} // namespace

bool wasPlayedSince(const Game& game, const StoredGame& baseline)
{
    return game.moves != baseline.game.moves || game.movesMade != baseline.game.movesMade
           || game.journal != baseline.game.journal;
}

StoredGame mergeGame(Database& database, Game game, const StoredGame* baseline)
{
    catchUpWith(rows::family(database, game.id), game);
    const auto written = [&](Revision revision, const Game* known = nullptr) {
        rows::write(database, game, revision, known);
        return StoredGame{std::move(game), revision};
    };
    const auto current = rows::revisionOf(database, game.id);
    if (!current)
        return written(baseline ? after(baseline->revision) : Revision{});

    const bool played = !baseline || wasPlayedSince(game, *baseline);
    if (baseline && *current == baseline->revision)
        return written(played ? after(*current) : *current, &baseline->game);
    if (!played && *current > baseline->revision) {
        // Another window owns the row now. A ticking clock is no reason for a second copy.
        rows::writeHelp(database, game);
        return {std::move(game), baseline->revision};
    }

    // The row may only be behind, as in a file that was restored from a backup.
    SkippedGames skipped;
    const auto stored = rows::read(database, game.id, skipped);
    if (stored && continues(game, stored->game))
        return written(after(std::max(*current, baseline ? baseline->revision : *current)));

    const GameId parent = std::exchange(game.id, freshGameId());
    StoredGame fork = written(Revision{});
    rows::markAsFork(database, fork.game.id, parent);
    return fork;
}

} // namespace ninefold
