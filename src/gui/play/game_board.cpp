#include "gui/play/game_board.h"

#include "gui/keys.h"
#include "gui/session/session.h"

namespace ninefold {
namespace {

std::optional<InputMode> modeChosenBy(Qt::KeyboardModifiers modifiers)
{
    if (modifiers == Qt::ShiftModifier)
        return InputMode::CornerNote;
    if (modifiers == Qt::ControlModifier)
        return InputMode::CenterNote;
    if (modifiers == (Qt::ShiftModifier | Qt::ControlModifier))
        return InputMode::Color;
    return std::nullopt;
}

} // namespace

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
    const std::optional<InputMode> mode = modeChosenBy(key.modifiers);
    if (!key.digit)
        input.erase(mode.value_or(input.mode()));
    else if (key.modifiers.testFlag(Qt::AltModifier))
        input.highlight(*key.digit);
    else if (mode)
        input.write(*key.digit, *mode);
    else
        input.write(*key.digit);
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
