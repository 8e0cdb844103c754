#pragma once

#include "game/game.h"
#include "gui/puzzles/card_delegate.h"

#include <QAbstractListModel>

#include <functional>
#include <map>
#include <vector>

namespace ninefold {

/// Saved games as cards. A game is read only when a view asks about it.
class ShelfModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// Gives nothing for a game that cannot be read.
    using Reader = std::function<std::optional<Game>(GameId)>;

    static constexpr int detailLines = 2;

    explicit ShelfModel(Reader read) : m_read(std::move(read)) {}

    void setGames(std::vector<GameId> ids);
    [[nodiscard]] GameId idAt(const QModelIndex& index) const;
    /// The card of a game that cannot be read has no position.
    [[nodiscard]] PuzzleCard cardAt(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] static PuzzleCard cardOf(const std::optional<Game>& game);

    Reader m_read;
    std::vector<GameId> m_ids;
    mutable std::map<GameId, PuzzleCard> m_cards;
};

} // namespace ninefold
