#include "gui/board/board_view.h"

#include "game/cursor.h"
#include "gui/appearance.h"
#include "gui/board/board_model.h"
#include "gui/board/cell_delegate.h"
#include "gui/board/cover.h"
#include "gui/board/glow.h"
#include "gui/board_picture.h"
#include "gui/keys.h"
#include "render/board_painter.h"
#include "text/names.h"

#include <QAccessible>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace ninefold {
namespace {

/// Qt tells screen readers of a moved cursor, but not of a changed cell, nor of the cursor when
/// the focus comes back.
void announce(QTableView* view, const QModelIndex& index, QAccessible::Event what)
{
    if (!QAccessible::isActive())
        return;
    QAccessibleTableInterface* table =
        QAccessible::queryAccessibleInterface(view)->tableInterface();
    QAccessibleEvent event(table->cellAt(index.row(), index.column()), what);
    QAccessible::updateAccessibility(&event);
}

/// A screen reader hears the rules when it comes to the board.
void describe(QWidget& view, const Layout& layout)
{
    const bool hasRules = layout.kind().hasRules() || layout.publication();
    const QString rules = hasRules ? KindNames::rulesOf(layout) : QString();
    if (rules != view.accessibleDescription())
        view.setAccessibleDescription(rules);
}

} // namespace

BoardView::BoardView(QWidget* parent)
    : QTableView(parent), m_model(new BoardModel(this)), m_glow(new Glow(this))
{
    setItemDelegate(new CellDelegate(m_art, this));
    // Hidden first, or they would load a font to measure their labels.
    horizontalHeader()->hide();
    verticalHeader()->hide();
    QTableView::setModel(m_model);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setLayoutDirection(Qt::LeftToRight);
    viewport()->setAutoFillBackground(false);
    // With it on, a Pinyin input method would swallow the keys.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    selectOnly(Cell());
    connect(m_model, &BoardModel::modelReset, this, [this] {
        selectOnly(Cell());
        describe(*this, m_model->boardLayout());
    });
    connect(m_glow, &Glow::cellsChanged, this, &BoardView::repaintCells);
}

BoardGeometry BoardView::boardGeometry() const
{
    return boardIn(m_model->boardLayout(), *viewport(),
                   viewport()->rect().adjusted(m_numberMargin, m_numberMargin, 0, 0));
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

void BoardView::setCover(const QString& words)
{
    if (std::exchange(m_cover, words) != words)
        viewport()->update();
}

void BoardView::setCursorShown(bool shown)
{
    if (std::exchange(m_showsCursor, shown) != shown)
        viewport()->update();
}

void BoardView::setNoteClicks(NoteClicks clicks)
{
    if (clicks != m_noteClicks)
        pointAt({});
    m_noteClicks = clicks;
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
    pointAt({});
    m_isCursorChosen = false;
    selectionModel()->setCurrentIndex(m_model->indexOf(cell), QItemSelectionModel::ClearAndSelect);
}

void BoardView::select(Cell cursor, CellSet cells)
{
    selectOnly(cursor);
    QItemSelection others;
    for (const Cell cell : cells.without(cursor))
        others.select(m_model->indexOf(cell), m_model->indexOf(cell));
    selectionModel()->select(others, QItemSelectionModel::Select);
}

void BoardView::moveCursorTo(Cell cell, QItemSelectionModel::SelectionFlags command)
{
    pointAt({});
    m_isCursorChosen = true;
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
    const BoardGeometry geometry = boardGeometry();
    const Theme& theme = currentTheme();
    if (!m_cover.isEmpty()) {
        // The words need a square, whatever the board's shape.
        const QRectF board = geometry.bounds();
        const qreal side =
            std::min({std::max(board.width(), board.height()), 1. * width(), 1. * height()});
        QRectF square(0, 0, side, side);
        square.moveCenter(board.width() == board.height() ? board.center()
                                                          : QRectF(rect()).center());
        paintCover(painter, square, m_cover);
        return;
    }
    const Scene& scene = m_model->scene();
    m_art.update(scene, geometry, theme, devicePixelRatioF());
    const BoardPainter board(geometry, theme);
    board.paintBacking(painter, scene.position.layout());
    paintCells(painter, geometry, event->region());
    if (m_pointer)
        notePointer().paintPreview(painter, *m_pointer);
    m_glow->paint(painter, geometry);
    board.paintOverCells(painter, scene, m_art.artwork(), event->region());
    if (m_overlay)
        m_overlay(painter, geometry);
    const bool focusIsElsewhere = window()->focusWidget() != this;
    if (m_showsCursor)
        board.paintCursor(painter, scene, m_art.artwork(), cursorCell(),
                          focusIsElsewhere ? theme.note : theme.entry);
}

void BoardView::paintCells(QPainter& painter, const BoardGeometry& geometry,
                           const QRegion& region) const
{
    // An option's rectangle has whole numbers, so the delegate is given device pixels.
    const QPointF corner = geometry.bounds().topLeft();
    const qreal pixel = 1 / devicePixelRatioF();
    const QTransform fromPixels(pixel, 0, 0, pixel, corner.x(), corner.y());
    painter.save();
    painter.setTransform(fromPixels);
    // A setter's drawings also lie between the cells and around them.
    if (m_model->boardLayout().publication())
        m_art.underlay().paint(
            painter, fromPixels.inverted().mapRect(QRectF(region.boundingRect())).toAlignedRect());
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    const CellSet selected = m_showsCursor ? selectedCells() : CellSet();
    for (const Cell cell : m_model->boardLayout().cells()) {
        const QRectF rect = geometry.cellRect(cell);
        if (!region.intersects(rect.toAlignedRect()))
            continue;
        const QModelIndex index = m_model->indexOf(cell);
        option.rect = fromPixels.inverted().mapRect(rect).toRect();
        option.state.setFlag(QStyle::State_Selected, selected.contains(cell));
        itemDelegateForIndex(index)->paint(&painter, option, index);
    }
    painter.restore();
}

void BoardView::repaintCells(CellSet cells)
{
    const BoardGeometry geometry = boardGeometry();
    for (const Cell cell : cells)
        viewport()->update(geometry.cellRect(cell).toAlignedRect());
}

NotePointer BoardView::notePointer() const
{
    const bool isChosen = m_isCursorChosen && selectedCells().size() == 1;
    return {m_model->scene(), boardGeometry(), m_noteClicks,
            isChosen ? std::optional(cursorCell()) : std::nullopt};
}

void BoardView::pointAt(std::optional<QPointF> point)
{
    const NotePointer pointer = notePointer();
    const auto before = m_pointer ? pointer.noteAt(*m_pointer) : std::nullopt;
    const auto after = point ? pointer.noteAt(*point) : std::nullopt;
    m_pointer = point;
    for (const auto& note : {before, after}) {
        if (note && before != after)
            repaintCells({note->cell});
    }
}

void BoardView::focusInEvent(QFocusEvent* event)
{
    QTableView::focusInEvent(event);
    announce(this, m_model->indexOf(cursorCell()), QAccessible::Focus);
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    // Nothing goes to QTableView, whose search by typed text would move the cursor.
    const auto direction = directionOf(*event);
    if (!direction) {
        event->ignore();
        return;
    }
    const Scene& scene = m_model->scene();
    CellSet stops;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        stops = scene.filtered.empty() ? scene.position.digits().blankCells() : scene.filtered;
    const Cell from = cursorCell();
    const Layout& layout = m_model->boardLayout();
    moveCursorTo(stops.empty() ? neighborOf(layout, from, *direction)
                               : nextAmong(layout, stops, from, *direction),
                 event->modifiers().testFlag(Qt::ShiftModifier)
                     ? QItemSelectionModel::Select
                     : QItemSelectionModel::ClearAndSelect);
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    const auto cell = boardGeometry().cellAt(event->position());
    m_pressedNote.reset();
    m_draggedFrom = event->position();
    if (!cell || event->button() != Qt::LeftButton)
        return;
    if (!event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        m_pressedNote = notePointer().noteAt(event->position());
        moveCursorTo(*cell, QItemSelectionModel::ClearAndSelect);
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
    const bool isPlain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    const bool writes = m_noteClicks == NoteClicks::Remove || m_noteClicks == NoteClicks::Toggle;
    const auto cell = boardGeometry().cellAt(event->position());
    if (writes && isPlain && cell == cursorCell()) {
        emit cellDoubleClicked(cursorCell());
        return;
    }
    mousePressEvent(event);
    if (cell && event->button() == Qt::LeftButton && !isPlain)
        emit moreLikeCellWanted(*cell);
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    // Not on the press, which may begin a drag.
    const auto from = std::exchange(m_pressedNote, {});
    const auto to = notePointer().noteAt(event->position());
    if (from && from == to)
        emit noteClicked(*from);
    else if (from && to && m_noteClicks == NoteClicks::Mark)
        emit noteDragged(*from, *to);
    pointAt(event->position());
}

void BoardView::contextMenuEvent(QContextMenuEvent* event)
{
    const auto cell = event->reason() == QContextMenuEvent::Mouse
                          ? boardGeometry().cellAt(event->pos())
                          : cursorCell();
    if (!cell)
        return;
    moveCursorTo(*cell, selectedCells().contains(*cell) ? QItemSelectionModel::Select
                                                        : QItemSelectionModel::ClearAndSelect);
    const QRect rect = visualRect(currentIndex());
    emit pickerWanted({viewport()->mapToGlobal(rect.topLeft()), rect.size()});
}

void BoardView::focusOutEvent(QFocusEvent* event)
{
    // The click that brings the player back to the board must change nothing.
    pointAt({});
    m_isCursorChosen = false;
    QTableView::focusOutEvent(event);
}

bool BoardView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        pointAt({});
    if (event->type() == QEvent::LanguageChange)
        describe(*this, m_model->boardLayout());
    return QTableView::viewportEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(event->position());
    const QLineF way(std::exchange(m_draggedFrom, event->position()), event->position());
    const bool dragsNote = m_noteClicks == NoteClicks::Mark && m_pressedNote;
    if (dragsNote || !event->buttons().testFlag(Qt::LeftButton))
        return;
    for (const Cell cell : cellsAlong(way)) {
        if (!selectedCells().contains(cell))
            moveCursorTo(cell, QItemSelectionModel::Select);
    }
}

Cells BoardView::cellsAlong(const QLineF& way) const
{
    const BoardGeometry board = boardGeometry();
    // Only a cell's middle counts, so a shaky click or a diagonal drag takes no neighbors along.
    const qreal rim = board.cellSide() / 6;
    const int steps = 1 + static_cast<int>(way.length() / std::max(1., rim));
    Cells cells;
    for (int step = 1; step <= steps; ++step) {
        const QPointF point = way.pointAt(1. * step / steps);
        if (const auto cell = board.cellAt(point);
            cell && board.cellRect(*cell).adjusted(rim, rim, -rim, -rim).contains(point)
            && (cells.empty() || cells.back() != *cell))
            cells.push_back(*cell);
    }
    return cells;
}

void BoardView::dataChanged(const QModelIndex& first, const QModelIndex& last,
                            const QList<int>& roles)
{
    // A change of many cells may be one of the clues, some of which stand outside the board.
    viewport()->update(first == last ? visualRect(first) : viewport()->rect());
    if (roles.isEmpty())
        describe(*this, m_model->boardLayout());
    if (roles.contains(Qt::AccessibleTextRole))
        announce(this, first, QAccessible::NameChanged);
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
