#include "gui/board/cell_delegate.h"

#include "gui/appearance.h"
#include "gui/board/board_model.h"

namespace ninefold {

const BoardPainter& CellDelegate::prepare(const BoardGeometry& geometry)
{
    return m_painter.emplace(geometry, currentTheme());
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& /*option*/,
                         const QModelIndex& index) const
{
    m_painter.value().paintCell(*painter, BoardModel::cellOf(index),
                                index.data(BoardModel::lookRole).value<CellLook>());
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                             const QModelIndex& /*index*/) const
{
    return {};
}

} // namespace ninefold
