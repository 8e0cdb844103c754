#pragma once

#include "gui/cards/card_model.h"
#include "storage/game_rows.h"

#include <functional>

namespace ninefold {

struct Session;

/// A list of saved games, and what can be done with one of them.
struct GameList {
    QString name;
    /// The most recent first.
    std::vector<ShelfEntry> games;
    /// Reads the game.
    std::function<PuzzleCard(GameId)> cardOf;
    /// The label of the button that calls `open`.
    QString verb;
    std::function<void(GameId)> open;
    /// What stands in place of an empty list.
    QString whenEmpty;
    /// Why a game whose card has no board does not open.
    QString whenUnreadable;
    bool allowsDeleting = false;
};

[[nodiscard]] GameList solvedGames(Session& session);
/// The game at the board is not among them, so the first is the one played before it.
[[nodiscard]] GameList unfinishedGames(Session& session);

} // namespace ninefold
