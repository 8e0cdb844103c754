#include "gui/puzzles/entry_board.h"

#include <QMouseEvent>

namespace ninefold {

EntryBoard::EntryBoard(QWidget* parent) : BoardPicture(parent)
{
    setFocusPolicy(Qt::StrongFocus);
}

void EntryBoard::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Cell> cell = boardGeometry().cellAt(event->position()))
        emit cellPressed(*cell);
}

} // namespace ninefold
