#pragma once

#include "gui/cards/shelf.h"

#include <functional>
#include <map>
#include <vector>

namespace ninefold {

/// A shelf as cards. An item is read only when a view asks about it.
class ShelfModel : public CardModel {
public:
    using Reader = std::function<PuzzleCard(Shelf::Id)>;

    explicit ShelfModel(Reader read) : m_read(std::move(read)) {}

    void setItems(std::vector<Shelf::Id> ids);
    [[nodiscard]] Shelf::Id idAt(int row) const { return m_ids.at(static_cast<std::size_t>(row)); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] PuzzleCard cardAt(int row) const override;
    [[nodiscard]] int detailLines() const override { return 2; }

private:
    Reader m_read;
    std::vector<Shelf::Id> m_ids;
    mutable std::map<Shelf::Id, PuzzleCard> m_cards;
};

} // namespace ninefold
