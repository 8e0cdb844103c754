#include "gui/board/board_view.h"

#include "game/cursor.h"
#include "gui/appearance.h"
#include "gui/board/board_model.h"
#include "gui/board/cell_delegate.h"
#include "gui/board_picture.h"
#include "gui/digit_keys.h"

#include <QAccessible>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace ninefold {
namespace {

/// Qt tells screen readers of a moved cursor, but not of a changed cell.
void announceChange(QTableView* view, const QModelIndex& index)
{
    if (!QAccessible::isActive())
        return;
    QAccessibleTableInterface* table =
        QAccessible::queryAccessibleInterface(view)->tableInterface();
    QAccessibleEvent event(table->cellAt(index.row(), index.column()), QAccessible::NameChanged);
    QAccessible::updateAccessibility(&event);
}

} // namespace

BoardView::BoardView(QWidget* parent)
    : QTableView(parent), m_model(new BoardModel(this)), m_delegate(new CellDelegate(this))
{
    setItemDelegate(m_delegate);
    // Hidden first, or they would load a font to measure their labels.
    horizontalHeader()->hide();
    verticalHeader()->hide();
    QTableView::setModel(m_model);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setLayoutDirection(Qt::LeftToRight);
    viewport()->setAutoFillBackground(false);
    // With it on, a Pinyin input method would swallow the keys.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    selectOnly(Cell());
}

BoardGeometry BoardView::boardGeometry() const
{
    return boardIn(*viewport(), viewport()->rect().adjusted(m_numberMargin, m_numberMargin, 0, 0));
}

void BoardView::setNumberMargin(int margin)
{
    m_numberMargin = margin;
    viewport()->update();
}

void BoardView::setOverlay(Overlay overlay)
{
    if (overlay || m_overlay)
        viewport()->update();
    m_overlay = std::move(overlay);
}

Cell BoardView::cursorCell() const
{
    return currentIndex().isValid() ? BoardModel::cellOf(currentIndex()) : Cell();
}

CellSet BoardView::selectedCells() const
{
    CellSet cells{cursorCell()};
    for (const QModelIndex& index : selectionModel()->selectedIndexes())
        cells.insert(BoardModel::cellOf(index));
    return cells;
}

void BoardView::selectOnly(Cell cell)
{
    moveCursorTo(cell, QItemSelectionModel::ClearAndSelect);
}

void BoardView::moveCursorTo(Cell cell, QItemSelectionModel::SelectionFlags command)
{
    selectionModel()->setCurrentIndex(m_model->indexOf(cell), command);
}

QRect BoardView::visualRect(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    // With the lines around it, which the cursor's outline overlaps.
    const QRect inside = boardGeometry().cellRect(BoardModel::cellOf(index)).toAlignedRect();
    return inside.adjusted(-2, -2, 2, 2);
}

QModelIndex BoardView::indexAt(const QPoint& point) const
{
    const auto cell = boardGeometry().cellAt(point);
    return cell ? m_model->indexOf(*cell) : QModelIndex();
}

QRegion BoardView::visualRegionForSelection(const QItemSelection& selection) const
{
    QRegion region;
    for (const QModelIndex& index : selection.indexes())
        region += visualRect(index);
    return region;
}

void BoardView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    const BoardPainter& board = m_delegate->prepare(boardGeometry());
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    for (const Cell cell : every<Cell>) {
        option.rect = board.geometry().cellRect(cell).toAlignedRect();
        if (event->region().intersects(option.rect))
            m_delegate->paint(&painter, option, m_model->indexOf(cell));
    }
    board.paintLines(painter);

    const Scene& scene = m_model->scene();
    if (scene.cursor) {
        const bool focusIsElsewhere = window()->focusWidget() != this;
        board.paintCursor(painter, *scene.cursor,
                          focusIsElsewhere ? currentTheme().note : currentTheme().entry);
    }
    if (scene.numbersLines)
        board.paintLineNumbers(painter);
    if (m_overlay)
        m_overlay(painter, board.geometry());
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    // Nothing goes to QTableView, whose search by typed text would move the cursor.
    const auto direction = directionOf(*event);
    if (!direction) {
        event->ignore();
        return;
    }
    const CellSet stops = event->modifiers().testFlag(Qt::ControlModifier)
                              ? m_model->scene().position.digits().blankCells()
                              : CellSet();
    const Cell from = cursorCell();
    moveCursorTo(stops.empty() ? neighborOf(from, *direction) : nextAmong(stops, from, *direction),
                 event->modifiers().testFlag(Qt::ShiftModifier)
                     ? QItemSelectionModel::Select
                     : QItemSelectionModel::ClearAndSelect);
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    const auto cell = boardGeometry().cellAt(event->position());
    if (!cell || event->button() != Qt::LeftButton)
        return;
    if (!event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        selectOnly(*cell);
        emit cellClicked(*cell);
    } else if (const CellSet others = selectedCells().without(*cell);
               others != selectedCells() && !others.empty()) {
        moveCursorTo(others.first(), QItemSelectionModel::Select);
        selectionModel()->select(m_model->indexOf(*cell), QItemSelectionModel::Deselect);
    } else {
        moveCursorTo(*cell, QItemSelectionModel::Select);
    }
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    const BoardGeometry board = boardGeometry();
    const auto cell = board.cellAt(event->position());
    if (!cell || !event->buttons().testFlag(Qt::LeftButton))
        return;
    // Only a cell's middle counts, so a shaky click or a diagonal drag takes no neighbors along.
    const qreal rim = board.cellSide() / 6;
    if (board.cellRect(*cell).adjusted(rim, rim, -rim, -rim).contains(event->position())
        && !selectedCells().contains(*cell))
        moveCursorTo(*cell, QItemSelectionModel::Select);
}

void BoardView::dataChanged(const QModelIndex& first, const QModelIndex& /*last*/,
                            const QList<int>& roles)
{
    viewport()->update(visualRect(first));
    if (roles.contains(Qt::AccessibleTextRole))
        announceChange(this, first);
}

void BoardView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    emit selectedCellsChanged();
}

void BoardView::selectionChanged(const QItemSelection& added, const QItemSelection& removed)
{
    QTableView::selectionChanged(added, removed);
    emit selectedCellsChanged();
}

} // namespace ninefold
