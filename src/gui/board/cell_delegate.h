#pragma once

#include <QAbstractItemDelegate>

namespace ninefold {

class ArtCache;

/// Paints a cell of `BoardModel` with the painter that also prints. An option's rectangle is in
/// device pixels from the board's corner.
class CellDelegate : public QAbstractItemDelegate {
public:
    /// `art` has the clues that go between a cell's fill and its digits.
    CellDelegate(const ArtCache& art, QObject* parent) : QAbstractItemDelegate(parent), m_art(art)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override;

private:
    const ArtCache& m_art;
};

} // namespace ninefold
