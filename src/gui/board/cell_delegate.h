#pragma once

#include "render/board_painter.h"

#include <QAbstractItemDelegate>

#include <optional>

namespace ninefold {

/// Paints a cell of `BoardModel` with the painter that also prints.
class CellDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    /// The view's own rectangles are whole logical pixels; these follow the device's.
    const BoardPainter& prepare(const BoardGeometry& geometry);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override;

private:
    std::optional<BoardPainter> m_painter;
};

} // namespace ninefold
