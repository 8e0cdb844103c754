#include "gui/session/game_switcher.h"

#include "gui/session/session.h"

#include <utility>

namespace ninefold {

bool GameSwitcher::resumeLast()
{
    const std::optional<GameId> left = m_session.settings.get().leftGame;
    const std::optional<GameId> latest = m_session.autosave.store().latest();
    // The latest may be the tutorial, which is erased when it is left.
    const bool hasLatest = latest && resume(*latest);
    const Document& document = m_session.document;
    const bool isUnderWay = hasLatest && document.game().practiced && !document.isComplete();
    const bool hasLeft = left && resume(*left);
    // The whole puzzle of a lesson is real work, so it comes back too, with that game behind it.
    if (isUnderWay)
        resume(*latest);
    return hasLeft || hasLatest;
}

void GameSwitcher::play(Game game)
{
    open(std::move(game), Route::Onward);
}

bool GameSwitcher::resume(GameId id)
{
    return resume(id, Route::Onward);
}

bool GameSwitcher::resumeChosen(GameId id)
{
    if (resume(id))
        return true;
    m_session.notices.say(
        {Message::Tone::Bad, tr("That game is gone"), tr("It was deleted in another window.")});
    return false;
}

void GameSwitcher::detourTo(Game game)
{
    open(std::move(game), Route::Detour);
}

bool GameSwitcher::detourTo(GameId id)
{
    return resume(id, Route::Detour);
}

bool GameSwitcher::goBack()
{
    const std::optional<Game> left = m_left;
    if (!left)
        return false;
    if (resume(left->id))
        return true;
    if (left->isWorthKeeping())
        return false;
    play(*left);
    return true;
}

bool GameSwitcher::resume(GameId id, Route route)
{
    if (m_session.autosave.hasGame() && id == m_session.document.game().id) {
        const Changes::Batch batch(m_session.changes);
        m_session.activities.reset();
        m_session.navigation.show(PageName::Play);
        return true;
    }
    auto game = m_session.autosave.store().resume(id);
    if (game)
        open(std::move(*game), route);
    return game.has_value();
}

void GameSwitcher::open(Game game, Route route)
{
    const Changes::Batch batch(m_session.changes);
    m_session.clock.catchUp();
    if (m_session.autosave.hasGame() && !m_isOnDetour)
        m_left = m_session.document.game();
    m_isOnDetour = route == Route::Detour || game.practiced;
    m_session.settings.set(&Preferences::leftGame,
                           m_isOnDetour && m_left ? std::optional(m_left->id) : std::nullopt);
    const bool isInLesson = game.exercise == Exercise::Example || game.exercise == Exercise::Drill;
    m_session.settings.set(&Preferences::openLesson, isInLesson ? game.practiced : std::nullopt);

    game.autoNotes = game.autoNotes.value_or(m_session.settings.get().autoNotes);
    m_session.navigation.show(PageName::Play);
    m_session.autosave.play(std::move(game));
}

} // namespace ninefold
