#pragma once

#include <QAbstractItemDelegate>
#include <QCoreApplication>

namespace ninefold {

class CollectionModel;

/// Draws a puzzle as a card: a small board above its number, title and level.
class CollectionDelegate : public QAbstractItemDelegate {
    Q_DECLARE_TR_FUNCTIONS(ninefold::CollectionDelegate)

public:
    CollectionDelegate(const CollectionModel& model, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override;

private:
    void paintCaption(QPainter& painter, QRect line, const QModelIndex& index) const;

    const CollectionModel& m_model;
};

} // namespace ninefold
