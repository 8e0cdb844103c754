#include "gui/cards/shelf_model.h"

namespace ninefold {

void ShelfModel::setItems(std::vector<Shelf::Id> ids)
{
    beginResetModel();
    m_ids = std::move(ids);
    endResetModel();
}

int ShelfModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
}

PuzzleCard ShelfModel::cardAt(int row) const
{
    const Shelf::Id id = idAt(row);
    if (const auto known = m_cards.find(id); known != m_cards.end())
        return known->second;
    if (m_cards.size() == mostInView)
        m_cards.clear();
    return m_cards[id] = m_read(id);
}

} // namespace ninefold
