#pragma once

#include <QObject>

class QKeyEvent;
class QMouseEvent;

namespace ninefold {

class BoardView;
struct Session;

/// While the pen is in hand, takes its drags, clicks and keys before the board sees them.
class PenRouter : public QObject {
public:
    /// It lives as long as the board.
    PenRouter(Session& session, BoardView& board);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Each is false where the event is left to the board.
    bool takeMouse(const QMouseEvent& mouse);
    bool takeKey(QKeyEvent& key);
    [[nodiscard]] bool canDraw() const;

    Session& m_session;
    BoardView& m_board;
    /// Also after Esc has dropped the stroke, so that the rest of the drag selects nothing.
    bool m_hasMouse = false;
};

} // namespace ninefold
