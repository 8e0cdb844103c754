#include "gui/make/stroke_router.h"

#include "gui/board/board_view.h"
#include "gui/keys.h"
#include "gui/make/clue_target.h"
#include "gui/make/clue_tool.h"
#include "gui/make/draft_board.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace ninefold {

StrokeRouter::StrokeRouter(DraftBoard& draft, BoardView& board)
    : QObject(&board), m_draft(draft), m_board(board)
{
    board.installEventFilter(this);
    board.viewport()->installEventFilter(this);
}

bool StrokeRouter::eventFilter(QObject* watched, QEvent* event)
{
    if (!event->isInputEvent())
        return false;
    const auto* kind = std::get_if<ClueKind>(&m_draft.editor().state().tool);
    if (!kind)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return watched != &m_board && takeMouse(*static_cast<QMouseEvent*>(event), *kind);
    case QEvent::KeyPress:
        return takeKey(*static_cast<QKeyEvent*>(event), *kind);
    default:
        return false;
    }
}

bool StrokeRouter::takeMouse(const QMouseEvent& mouse, ClueKind kind)
{
    const bool isLeft = mouse.button() == Qt::LeftButton;
    if (isLeft && mouse.type() != QEvent::MouseButtonRelease) {
        // With Shift or Ctrl the mouse selects, as it does for an area.
        const bool isPlain = mouse.modifiers() == Qt::NoModifier;
        const bool clicks = isSetByStrokes(kind) || shapeOf(kind) == ClueShape::Cell
                            || shapeOf(kind) == ClueShape::Corner;
        m_mouse = isPlain && clicks ? std::optional(mouse.position()) : std::nullopt;
        m_pressedCell = m_board.boardGeometry().cellAt(mouse.position());
        m_hasDragged = false;
        return false;
    }
    if (!m_mouse)
        return false;
    dragTo(mouse.position(), kind);
    if (isLeft) {
        m_mouse.reset();
        if (!m_hasDragged && (m_pressedCell || standsOutside(kind)))
            clickAt(mouse.position());
        else if (m_hasDragged && shapeOf(kind) == ClueShape::Cell)
            m_draft.useClueTool(&ClueTool::place);
    }
    return isSetByStrokes(kind);
}

bool StrokeRouter::takeKey(const QKeyEvent& key, ClueKind kind)
{
    const std::optional<Offset> way = stepOf(key);
    if (!way || !isSetByStrokes(kind)
        || (key.modifiers() & ~Qt::KeypadModifier) != Qt::ShiftModifier)
        return false;
    m_draft.useClueTool([&way](ClueTool& tool) { tool.step(*way); });
    return true;
}

void StrokeRouter::dragTo(QPointF point, ClueKind kind)
{
    for (const Cell cell : m_board.cellsAlong({std::exchange(m_mouse.value(), point), point})) {
        m_hasDragged = m_hasDragged || cell != m_pressedCell;
        const Offset way = m_draft.editor().cursor().offsetTo(cell);
        if (m_pressedCell && isSetByStrokes(kind)
            && std::max(std::abs(way.rows), std::abs(way.columns)) == 1)
            m_draft.useClueTool([way](ClueTool& tool) { tool.step(way); });
    }
}

void StrokeRouter::clickAt(QPointF point)
{
    const QPointF place = m_board.boardGeometry().fromCells().inverted().map(point);
    m_draft.useClueTool([place](ClueTool& tool) { tool.click({place.y(), place.x()}); });
}

} // namespace ninefold
