#pragma once

#include "core/clue.h"

#include <QObject>
#include <QPointF>

class QKeyEvent;
class QMouseEvent;

namespace ninefold {

class BoardView;
class DraftBoard;

/// While a clue's tool is in hand, takes the drags, clicks and keys that draw it before the board
/// sees them.
class StrokeRouter : public QObject {
public:
    /// It lives as long as the board.
    StrokeRouter(DraftBoard& draft, BoardView& board);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Each is false where the event is left to the board.
    bool takeMouse(const QMouseEvent& mouse, ClueKind kind);
    bool takeKey(const QKeyEvent& key, ClueKind kind);
    void dragTo(QPointF point, ClueKind kind);
    void clickAt(QPointF point);

    DraftBoard& m_draft;
    BoardView& m_board;
    /// Where the mouse was last, while its button is down.
    std::optional<QPointF> m_mouse;
    std::optional<Cell> m_pressedCell;
    bool m_hasDragged = false;
};

} // namespace ninefold
