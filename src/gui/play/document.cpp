#include "gui/play/document.h"

#include "core/rules.h"
#include "game/edits.h"
#include "storage/days.h"

namespace ninefold {

Document::Document() : m_judge(Judge::of(Grid()).value()) {}

bool Document::isComplete() const
{
    return isValidSolution(m_position.digits());
}

bool Document::isRevealed() const
{
    return canUndo() && m_game.moves[m_game.movesMade - 1].kind == Move::Kind::ShowSolution;
}

void Document::open(Game game)
{
    m_judge = Judge::of(game.givens).value();
    m_game = std::move(game);
    m_position = m_game.position();
    emit modified();
    emit opened();
    emit positionChanged();
    emit timeChanged();
}

void Document::edit(const Position& after, Move::Kind kind)
{
    Move move = moveBetween(m_position, after, kind);
    if (move.changes.empty())
        return;
    emit aboutToChange();
    m_game.moves.resize(m_game.movesMade);
    m_game.moves.push_back(std::move(move));
    m_game.assisted |= kind == Move::Kind::Advice || kind == Move::Kind::ShowSolution;
    if (!m_game.win && kind != Move::Kind::ShowSolution && !isComplete()
        && isValidSolution(after.digits()))
        m_game.win = Win{m_game.elapsed, today(), m_game.assisted};
    goTo(m_game.moves.size());
}

void Document::restart()
{
    edit({m_game.givens}, Move::Kind::Restart);
}

void Document::showSolution()
{
    if (!isComplete())
        edit(withSolution(m_position, m_judge.solutionNear(m_position.digits())),
             Move::Kind::ShowSolution);
}

void Document::undo()
{
    if (canUndo())
        goTo(m_game.movesMade - 1);
}

void Document::redo()
{
    if (canRedo())
        goTo(m_game.movesMade + 1);
}

void Document::undoToBeforeMistake()
{
    goTo(movesBeforeMistake(m_game, m_judge));
}

void Document::goTo(std::size_t movesMade)
{
    emit aboutToChange();
    m_game.movesMade = movesMade;
    m_position = m_game.position();
    emit modified();
    emit positionChanged();
}

void Document::addTime(Duration time)
{
    if (time == Duration())
        return;
    m_game.elapsed += time;
    emit timeChanged();
}

void Document::markAssisted()
{
    if (!std::exchange(m_game.assisted, true))
        emit modified();
}

void Document::setLevel(Level level)
{
    if (std::exchange(m_game.level, level) != level)
        emit modified();
}

} // namespace ninefold
