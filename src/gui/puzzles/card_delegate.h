#pragma once

#include "core/position.h"

#include <QAbstractItemDelegate>
#include <QStringList>

#include <functional>
#include <optional>

namespace ninefold {

/// A puzzle in a list: a small board above a heading and quieter lines.
struct PuzzleCard {
    std::optional<Position> position;
    QString heading;
    QStringList details;
    /// In the accent color, at the end of the first line of details.
    QString badge{};
};

class CardDelegate : public QAbstractItemDelegate {
public:
    /// Asked only for the cards that are painted.
    using Source = std::function<PuzzleCard(const QModelIndex&)>;

    CardDelegate(Source cardAt, int detailLines, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override;

private:
    Source m_cardAt;
    int m_detailLines;
};

} // namespace ninefold
