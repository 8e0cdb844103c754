#pragma once

#include "game/game.h"
#include "gui/cards/card_model.h"

#include <functional>
#include <map>
#include <vector>

namespace ninefold {

/// Saved games as cards. A game is read only when a view asks about it.
class GameCardModel : public CardModel {
public:
    using Reader = std::function<PuzzleCard(GameId)>;

    explicit GameCardModel(Reader read) : m_read(std::move(read)) {}

    void setGames(std::vector<GameId> ids);
    [[nodiscard]] GameId idAt(int row) const { return m_ids.at(static_cast<std::size_t>(row)); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] PuzzleCard cardAt(int row) const override;
    [[nodiscard]] int detailLines() const override { return 2; }

private:
    Reader m_read;
    std::vector<GameId> m_ids;
    mutable std::map<GameId, PuzzleCard> m_cards;
};

} // namespace ninefold
