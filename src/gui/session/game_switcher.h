#pragma once

#include "game/game.h"

#include <QCoreApplication>
#include <optional>

namespace ninefold {

struct Session;

/// Puts games on the board, and brings the board to the front. It remembers the player's own game
/// while they are on a detour, such as the tutorial, an exercise or the review of an old game.
class GameSwitcher {
    Q_DECLARE_TR_FUNCTIONS(ninefold::GameSwitcher)

public:
    explicit GameSwitcher(Session& session) : m_session(session) {}

    /// Opens the game that the player had when Ninefold was closed. False where there is none.
    bool resumeLast();

    void play(Game game);
    /// False where the game is gone, as when another window deleted it.
    bool resume(GameId id);
    /// The same for a game that the player chose, who is told if it is gone.
    bool resumeChosen(GameId id);

    void detourTo(Game game);
    bool detourTo(GameId id);
    /// Whether an unfinished game waits for the player to come back from a detour.
    [[nodiscard]] bool leadsBack() const { return m_isOnDetour && m_left && !m_left->isComplete(); }
    /// Returns to the game that was left last. False where there is none, or it was deleted.
    bool goBack();

private:
    enum class Route : std::uint8_t { Onward, Detour };

    bool resume(GameId id, Route route);
    void open(Game game, Route route);

    Session& m_session;
    /// A copy, since the store erases a game that was only glanced at.
    std::optional<Game> m_left;
    bool m_isOnDetour = false;
};

} // namespace ninefold
