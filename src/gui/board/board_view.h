#pragma once

#include "core/sets.h"
#include "render/board_geometry.h"

#include <QTableView>

#include <functional>

namespace ninefold {

class BoardModel;
class Flourish;

/// The board: cursor, selection and painting. It is a QTableView for the sake of screen readers,
/// but lays its cells out itself, square, equal and on device pixels.
class BoardView : public QTableView {
    Q_OBJECT

public:
    /// Painted last, over the cells and lines.
    using Overlay = std::function<void(QPainter&, const BoardGeometry&)>;

    /// Which clicks are sent as `noteClicked`.
    enum class NoteClicks : std::uint8_t {
        None,
        /// On any note's place, in an empty cell that was the only one selected already. Double
        /// clicks are sent too.
        Write,
        /// On a note that any cell shows. Drags from one to another are sent too.
        Mark,
    };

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
    [[nodiscard]] Flourish& flourish() const { return *m_flourish; }

    [[nodiscard]] Cell cursorCell() const;
    /// Always includes the cursor.
    [[nodiscard]] CellSet selectedCells() const;
    void selectOnly(Cell cell);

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
    /// By a right click or the Menu key. The cursor's cell is at `place` on the screen.
    void pickerWanted(const QRect& place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int /*dx*/, int /*dy*/) override {}
    void dataChanged(const QModelIndex& first, const QModelIndex& last,
                     const QList<int>& roles) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& added, const QItemSelection& removed) override;
    [[nodiscard]] QRegion visualRegionForSelection(const QItemSelection& selection) const override;

private:
    void paintCover(QPainter& painter, const QRectF& area) const;
    void paintCells(QPainter& painter, const BoardGeometry& geometry, const QRegion& region) const;
    void paintPointedNote(QPainter& painter, const BoardGeometry& geometry) const;
    /// The note that a click there would mean.
    [[nodiscard]] std::optional<Candidate> noteAt(QPointF point) const;
    void pointAt(std::optional<Candidate> note);
    void moveCursorTo(Cell cell, QItemSelectionModel::SelectionFlags command);

    BoardModel* m_model;
    Flourish* m_flourish;
    Overlay m_overlay;
    QString m_cover;
    bool m_showsCursor = true;
    int m_numberMargin = 0;
    NoteClicks m_noteClicks = NoteClicks::None;
    std::optional<Candidate> m_pointedNote;
    std::optional<Candidate> m_pressedNote;
};

} // namespace ninefold
