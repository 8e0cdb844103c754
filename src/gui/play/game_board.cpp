#include "gui/play/game_board.h"

#include "gui/keys.h"
#include "gui/session/session.h"

namespace ninefold {

bool GameBoard::allows(Use use) const
{
    switch (use) {
    case Use::Undo:
        return m_session.activities.allows(Permit::Undo) && m_session.document.canUndo();
    case Use::Redo:
        return m_session.activities.allows(Permit::Undo) && m_session.document.canRedo();
    case Use::Erase:
        return m_session.activities.allows(Permit::Write);
    case Use::Copy:
        return true;
    }
    Q_UNREACHABLE();
}

Puzzle GameBoard::shown() const
{
    const Game& game = m_session.document.game();
    Position position = m_session.activities.display().position;
    // Whoever is given the puzzle gets all of it, with the fog that hides a part.
    if (game.givens.layout().hasFog())
        position.givens = game.givens;
    return m_session.document.puzzle().with(position);
}

const Layout& GameBoard::keyLayout() const
{
    return m_session.input.layout();
}

void GameBoard::undo()
{
    m_session.document.undo();
}

void GameBoard::redo()
{
    m_session.document.redo();
}

void GameBoard::erase()
{
    m_session.input.erase();
}

void GameBoard::type(const NumberKey& key)
{
    CellInput& input = m_session.input;
    if (!key.digit)
        input.erase();
    else if (key.modifiers.testFlag(Qt::AltModifier))
        input.highlight(*key.digit);
    else if (key.modifiers == Qt::NoModifier)
        input.write(*key.digit);
    else if (key.modifiers == Qt::ShiftModifier)
        input.write(*key.digit, InputMode::CornerNote);
    else if (key.modifiers == Qt::ControlModifier)
        input.write(*key.digit, InputMode::CenterNote);
    else
        input.write(*key.digit, InputMode::Color);
}

bool GameBoard::handle(Activity::Command command)
{
    return m_session.activities.handle(command);
}

void GameBoard::take(Import found)
{
    m_session.imports.open(std::move(found));
}

} // namespace ninefold
