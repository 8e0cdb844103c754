#include "gui/window/pen_router.h"

#include "gui/board/board_model.h"
#include "gui/board/board_view.h"
#include "gui/keys.h"
#include "gui/session/session.h"
#include "render/shapes.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace ninefold {

PenRouter::PenRouter(Session& session, BoardView& board)
    : QObject(&board), m_session(session), m_board(board)
{
    board.installEventFilter(this);
    board.viewport()->installEventFilter(this);
}

bool PenRouter::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return watched != &m_board && takeMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        return canDraw() && takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::ContextMenu:
        // The picker would take the release.
        m_session.input.pen().dropStroke();
        return false;
    default:
        return false;
    }
}

bool PenRouter::takeMouse(const QMouseEvent& mouse)
{
    PenInput& pen = m_session.input.pen();
    const QPointF place = m_board.boardGeometry().fromCells().inverted().map(mouse.position());
    const PenTip tip{place.y(), place.x()};
    const bool isLeft = mouse.button() == Qt::LeftButton;
    const bool isRelease = mouse.type() == QEvent::MouseButtonRelease;
    if (isLeft && !isRelease) {
        // A line along the frame is as easily begun just outside it.
        const Layout& layout = m_board.board().boardLayout();
        const QRectF reach = inset(QRectF(0, 0, layout.columnCount(), layout.rowCount()), -0.3);
        // With Shift or Ctrl, the mouse selects as it always does.
        m_hasMouse = canDraw() && mouse.modifiers() == Qt::NoModifier && reach.contains(place);
        if (m_hasMouse)
            pen.press(tip);
        return m_hasMouse;
    }
    if (!m_hasMouse)
        return false;

    if (!canDraw())
        pen.dropStroke();
    pen.moveTo(tip);
    if (isLeft) {
        const Changes::Batch batch(m_session.changes);
        m_hasMouse = false;
        pen.release();
        // Erase and the keys go on from where the pen was lifted.
        if (const auto cell = m_board.boardGeometry().cellAt(mouse.position()))
            m_session.select({*cell});
    }
    return true;
}

bool PenRouter::takeKey(QKeyEvent& key)
{
    const Qt::KeyboardModifiers modifiers = key.modifiers() & ~Qt::KeypadModifier;
    const std::optional<Offset> step = stepOf(key);
    const bool draws = step && modifiers == Qt::AltModifier;
    const bool marksSide = step && modifiers == (Qt::AltModifier | Qt::ShiftModifier);
    const bool marksCell = key.key() == Qt::Key_O && modifiers == Qt::NoModifier;
    if (!draws && !marksSide && !marksCell)
        return false;

    key.accept();
    // A held key would set and clear its mark in turn.
    if (key.type() != QEvent::KeyPress || (key.isAutoRepeat() && !draws))
        return true;
    PenInput& pen = m_session.input.pen();
    if (!step)
        pen.markCell();
    else if (draws)
        pen.drawTowards(*step);
    else
        pen.markSide(*step);
    return true;
}

bool PenRouter::canDraw() const
{
    return m_session.input.hasPen() && m_session.input.canWrite();
}

} // namespace ninefold
