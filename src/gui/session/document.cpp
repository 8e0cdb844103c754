#include "gui/session/document.h"

#include "game/cleared_notes.h"
#include "game/edits.h"
#include "game/scoring.h"
#include "storage/days.h"

namespace ninefold {

Puzzle Document::puzzle() const
{
    Puzzle puzzle(m_game.givens, QString::fromStdString(m_game.title));
    puzzle.setAuthor(QString::fromStdString(m_game.author));
    return puzzle;
}

Position Document::asShown(const Position& position) const
{
    return hasAutoNotes() ? withAutoNotes(position) : position;
}

bool Document::lastMoveIs(Move::Kind kind) const
{
    return canUndo() && m_game.moves[m_game.movesMade - 1].kind == kind;
}

void Document::open(Game game)
{
    const Changes::Batch batch(m_changes);
    emit aboutToChange();
    m_answerKey = std::make_shared<LazyAnswerKey>(game.givens, guessesToSolve(game.givens));
    m_game = std::move(game);
    emit modified();
    emit opened();
    emit positionChanged();
    emit timeChanged();
}

void Document::edit(const Position& after, Move::Kind kind)
{
    const bool isWholeBoard = kind == Move::Kind::Restart || kind == Move::Kind::ShowSolution;
    Move move =
        moveBetween(position(), isWholeBoard ? after : withClearedNotesBack(after, m_game), kind);
    if (move.isEmpty() || !allowsMove(position(), kind))
        return;
    const Changes::Batch batch(m_changes);
    emit aboutToChange();
    makeMove(m_game, std::move(move), m_answerKey->ifMade(), today());
    showPosition();
    emit moveMade();
}

void Document::restart()
{
    Position start{m_game.givens};
    if (fixedMoves(m_game) > 0)
        apply(start, m_game.moves.front());
    edit(start, Move::Kind::Restart);
}

bool Document::canUndo() const
{
    return m_game.movesMade > fixedMoves(m_game);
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

void Document::goTo(std::size_t movesMade)
{
    const Changes::Batch batch(m_changes);
    emit aboutToChange();
    goToMove(m_game, movesMade);
    showPosition();
}

void Document::showPosition()
{
    emit modified();
    emit positionChanged();
}

void Document::addTime(Duration time)
{
    if (time == Duration())
        return;
    m_game.elapsed += time;
    emit timeChanged();
    m_changes.announce();
}

void Document::noteModified()
{
    const Changes::Batch batch(m_changes);
    emit modified();
}

void Document::markAssisted()
{
    if (!std::exchange(m_game.assisted, true))
        noteModified();
}

void Document::countHint(std::optional<Technique> technique)
{
    if (!m_game.journal.empty() && m_game.journal.back().kind == JournalEntry::Kind::HintTaken)
        return;
    takeHint(m_game, technique);
    noteModified();
}

void Document::countMoreHints(int count)
{
    if (m_game.win || count <= 0)
        return;
    m_game.hints += count;
    noteModified();
}

void Document::setLevel(Level level)
{
    if (std::exchange(m_game.level, level) != level)
        noteModified();
}

void Document::setAutoNotes(bool shown)
{
    if (std::exchange(m_game.autoNotes, shown) != shown)
        noteModified();
}

} // namespace ninefold
