#pragma once

#include "core/clue.h"
#include "gui/board/art_cache.h"
#include "gui/board/note_pointer.h"

#include <QTableView>

#include <functional>

namespace ninefold {

class BoardModel;
class Glow;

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
    /// A few words on a plain card, in place of the board. An empty text uncovers it.
    void setCover(const QString& words);
    /// Hiding the cursor also hides the selection.
    void setCursorShown(bool shown);
    void setNoteClicks(NoteClicks clicks);
    [[nodiscard]] Glow& glow() const { return *m_glow; }

    [[nodiscard]] Cell cursorCell() const;
    /// Always includes the cursor.
    [[nodiscard]] CellSet selectedCells() const;
    /// The player has not chosen this cell, so the next click in it only selects it.
    void selectOnly(Cell cell);
    void select(Cell cursor, CellSet cells);
    /// Those that a drag passes between two events, which for a quick hand are several.
    [[nodiscard]] Cells cellsAlong(const QLineF& way) const;

    [[nodiscard]] QRect visualRect(const QModelIndex& index) const override;
    [[nodiscard]] QModelIndex indexAt(const QPoint& point) const override;
    [[nodiscard]] QSize sizeHint() const override { return {420, 420}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 240}; }
    void scrollTo(const QModelIndex& /*index*/, ScrollHint /*hint*/) override {}

signals:
    void selectedCellsChanged();
    /// A plain click, not one that extends the selection.
    void cellClicked(ninefold::Cell cell);
    void noteClicked(ninefold::Candidate note);
    void noteDragged(ninefold::Candidate from, ninefold::Candidate to);
    void cellDoubleClicked(ninefold::Cell cell);
    /// By a double click with Shift or Ctrl.
    void moreLikeCellWanted(ninefold::Cell cell);
    /// By a right click or the Menu key. The cursor's cell is at `place` on the screen.
    void pickerWanted(const QRect& place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int /*dx*/, int /*dy*/) override {}
    void dataChanged(const QModelIndex& first, const QModelIndex& last,
                     const QList<int>& roles) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& added, const QItemSelection& removed) override;
    [[nodiscard]] QRegion visualRegionForSelection(const QItemSelection& selection) const override;

private:
    void paintCells(QPainter& painter, const BoardGeometry& geometry, const QRegion& region) const;
    void repaintCells(CellSet cells);
    [[nodiscard]] NotePointer notePointer() const;
    void pointAt(std::optional<QPointF> point);
    /// At the player's wish.
    void moveCursorTo(Cell cell, QItemSelectionModel::SelectionFlags command);

    BoardModel* m_model;
    Glow* m_glow;
    ArtCache m_art;
    Overlay m_overlay;
    QString m_cover;
    bool m_showsCursor = true;
    int m_numberMargin = 0;
    NoteClicks m_noteClicks = NoteClicks::None;
    /// The player put the cursor where it is, and has not left the board since.
    bool m_isCursorChosen = false;
    /// Where the mouse is, while it may show what a click would do.
    std::optional<QPointF> m_pointer;
    std::optional<Candidate> m_pressedNote;
    QPointF m_draggedFrom;
};

} // namespace ninefold
