#pragma once

#include "render/scene.h"

#include <QAbstractTableModel>

namespace ninefold {

/// A scene as a table of nine by nine. It reports a change only for cells that look different.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A `CellLook`.
    static constexpr int lookRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    void setScene(const Scene& scene);

    [[nodiscard]] QModelIndex indexOf(Cell cell) const { return index(cell.row(), cell.column()); }
    [[nodiscard]] static Cell cellOf(const QModelIndex& index)
    {
        return Cell::at(index.row(), index.column());
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    /// What a screen reader says.
    [[nodiscard]] static QString describe(Cell cell, const CellLook& look);

    Scene m_scene;
};

} // namespace ninefold
