#pragma once

#include "render/scene.h"

#include <QAbstractTableModel>

namespace ninefold {

/// A scene as a table. It reports a change only for cells that look different. It has no
/// setData(), since every edit goes through the document.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum CellRole : std::uint16_t {
        /// A `std::optional<Digit>`.
        DigitRole = Qt::UserRole,
        /// A `bool`.
        GivenRole,
        /// A `CellNotes`.
        NotesRole,
        /// A `CellFill`.
        FillRole,
        /// A `bool`: entered since the bookmark.
        TriedRole,
        /// A `Symbols`.
        SymbolsRole,
    };

    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] const Layout& boardLayout() const { return m_scene.position.layout(); }
    /// Another size of board resets the model.
    void setScene(Scene scene);

    [[nodiscard]] QModelIndex indexOf(Cell cell) const { return index(cell.row(), cell.column()); }
    [[nodiscard]] static Cell cellOf(const QModelIndex& index)
    {
        return Cell::at(index.row(), index.column());
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    Scene m_scene;
};

} // namespace ninefold
