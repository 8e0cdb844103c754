#include "gui/progress/game_lists.h"

#include "game/finished.h"
#include "gui/activities/review_activity.h"
#include "gui/session/game_words.h"
#include "gui/session/session.h"

#include <map>
#include <ranges>

namespace ninefold {
namespace {

class GameLists {
    Q_DECLARE_TR_FUNCTIONS(ninefold::GameLists)
};

GameId gameIdOf(Shelf::Id id)
{
    return static_cast<GameId>(id);
}

QString countedGames(int count)
{
    return GameLists::tr("%Ln game(s)", nullptr, count);
}

bool removeGames(Session& session, const std::vector<Shelf::Id>& chosen)
{
    std::vector<GameId> ids;
    std::ranges::transform(chosen, std::back_inserter(ids), gameIdOf);
    // Pasting a deleted game's puzzle has brought it back to the board.
    std::erase(ids, session.document.game().id);
    return ids.empty() || session.autosave.remove(ids);
}

PuzzleCard solvedCard(const Play& play, const Win& win, const std::optional<Game>& game)
{
    QString help;
    if (game && game->win)
        help = GameWords::help(*game);
    else if (win.assisted)
        help = play.hints > 0 ? GameLists::tr("With %n hint(s)", nullptr, play.hints)
                              : GameLists::tr("With a little help");
    return {game ? std::optional(Position{game->givens}) : std::nullopt,
            GameWords::name(play.origin, play.kind, play.level, play.title),
            {GameWords::date(play.origin == Origin::Daily ? play.startedOn : win.day), help},
            clockText(win.time)};
}

PuzzleCard unfinishedCard(const std::optional<Game>& game)
{
    if (!game)
        return {.heading = GameLists::tr("Cannot be read")};
    const Position& position = game->position;
    return {
        position,
        game->practiced
            ? GameWords::exercise(*game) + " · " + GameWords::subjectOfExercise(*game)
            : GameWords::name(game->origin, game->givens.layout().kind(), game->level, game->title),
        {GameWords::date(game->startedOn),
         GameLists::tr("%n cell(s) left", nullptr, cellsToGo(position).size())},
        clockText(game->elapsed)};
}

} // namespace

Shelf solvedGames(Session& session)
{
    GameStore& store = session.autosave.store();
    const std::vector<Play> plays = store.plays();
    std::vector<Shelf::Item> games;
    std::map<GameId, Play> solved;
    for (const Play& play : plays | std::views::reverse) {
        if (play.win) {
            games.push_back({static_cast<Shelf::Id>(play.id), play.kind});
            solved[play.id] = play;
        }
    }
    return {.name = GameLists::tr("Solved games"),
            .items = std::move(games),
            .cardOf =
                [&store, solved = std::move(solved)](Shelf::Id id) {
                    const Play& play = solved.at(gameIdOf(id));
                    return solvedCard(play, play.win.value(), store.find(play.id));
                },
            .counted = countedGames,
            .verb = GameLists::tr("Review"),
            .open = [&session](Shelf::Id id) { ReviewActivity::open(session, gameIdOf(id)); },
            .whenEmpty = GameLists::tr("Each puzzle that you solve is kept here, with its review."),
            .whenUnreadable = GameLists::tr("The moves of this game are gone. Its result still "
                                            "counts.")};
}

Shelf unfinishedGames(Session& session)
{
    GameStore& store = session.autosave.store();
    std::vector<Shelf::Item> games;
    for (const ShelfEntry& game : store.shelf(session.document.game().id))
        games.push_back({static_cast<Shelf::Id>(game.id), game.kind});
    return {.name = GameLists::tr("Unfinished games"),
            .items = std::move(games),
            .cardOf = [&store](Shelf::Id id) { return unfinishedCard(store.find(gameIdOf(id))); },
            .counted = countedGames,
            .verb = GameLists::tr("Resume"),
            .open = [&session](Shelf::Id id) { session.games.resumeChosen(gameIdOf(id)); },
            .whenEmpty =
                GameLists::tr("A game that you have begun waits here while you play another."),
            .whenUnreadable = GameLists::tr("This game is damaged and cannot be resumed. The "
                                            "others are not affected."),
            .remove = std::bind_front(removeGames, std::ref(session))};
}

} // namespace ninefold
