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

PuzzleCard solvedCard(const Play& play, const Win& win, const std::optional<Game>& game)
{
    QString help;
    if (win.assisted)
        help = play.hints > 0 ? GameLists::tr("With %n hint(s)", nullptr, play.hints)
                              : GameLists::tr("With a little help");
    return {game ? std::optional(Position{game->givens}) : std::nullopt,
            GameWords::name(play.origin, play.kind, play.level, play.title),
            {GameWords::date(win.day), help},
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

GameList solvedGames(Session& session)
{
    GameStore& store = session.autosave.store();
    const std::vector<Play> plays = store.plays();
    std::vector<ShelfEntry> games;
    std::map<GameId, Play> solved;
    for (const Play& play : plays | std::views::reverse) {
        if (play.win) {
            games.push_back({play.id, play.kind});
            solved[play.id] = play;
        }
    }
    return {.name = GameLists::tr("Solved games"),
            .games = std::move(games),
            .cardOf =
                [&store, solved = std::move(solved)](GameId id) {
                    const Play& play = solved.at(id);
                    return solvedCard(play, play.win.value(), store.find(id));
                },
            .verb = GameLists::tr("Review"),
            .open = [&session](GameId id) { ReviewActivity::open(session, id); },
            .whenEmpty = GameLists::tr("Each puzzle that you solve is kept here, with its review."),
            .whenUnreadable = GameLists::tr("The moves of this game are gone. Its result still "
                                            "counts.")};
}

GameList unfinishedGames(Session& session)
{
    GameStore& store = session.autosave.store();
    return {.name = GameLists::tr("Unfinished games"),
            .games = store.shelf(session.document.game().id),
            .cardOf = [&store](GameId id) { return unfinishedCard(store.find(id)); },
            .verb = GameLists::tr("Resume"),
            .open = [&session](GameId id) { session.games.resumeChosen(id); },
            .whenEmpty =
                GameLists::tr("A game that you have begun waits here while you play another."),
            .whenUnreadable = GameLists::tr("This game is damaged and cannot be resumed. The "
                                            "others are not affected."),
            .allowsDeleting = true};
}

} // namespace ninefold
