#pragma once

#include "core/sets.h"
#include "render/board_geometry.h"

#include <QTableView>

#include <functional>

namespace ninefold {

class BoardModel;
class CellDelegate;

/// The board: cursor, selection and painting. It is a QTableView for the sake of screen readers,
/// but lays its cells out itself, square, equal and on device pixels.
class BoardView : public QTableView {
    Q_OBJECT

public:
    /// Painted last, over the cells and lines.
    using Overlay = std::function<void(QPainter&, const BoardGeometry&)>;

    explicit BoardView(QWidget* parent = nullptr);

    [[nodiscard]] BoardModel& board() const { return *m_model; }
    [[nodiscard]] BoardGeometry boardGeometry() const;
    /// The room kept above and left of the board, for row and column numbers.
    void setNumberMargin(int margin);
    void setOverlay(Overlay overlay);

    [[nodiscard]] Cell cursorCell() const;
    /// Always includes the cursor.
    [[nodiscard]] CellSet selectedCells() const;
    void selectOnly(Cell cell);

    [[nodiscard]] QRect visualRect(const QModelIndex& index) const override;
    [[nodiscard]] QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& /*index*/, ScrollHint /*hint*/) override {}

signals:
    void selectedCellsChanged();
    /// A plain click, not one that extends the selection.
    void cellClicked(ninefold::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void scrollContentsBy(int /*dx*/, int /*dy*/) override {}
    void dataChanged(const QModelIndex& first, const QModelIndex& last,
                     const QList<int>& roles) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& added, const QItemSelection& removed) override;
    [[nodiscard]] QRegion visualRegionForSelection(const QItemSelection& selection) const override;

private:
    void moveCursorTo(Cell cell, QItemSelectionModel::SelectionFlags command);

    BoardModel* m_model;
    CellDelegate* m_delegate;
    Overlay m_overlay;
    int m_numberMargin = 0;
};

} // namespace ninefold
