#pragma once

#include "game/game.h"

#include <QObject>

namespace ninefold {

/// The game at the board. Every change to it passes through here.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    [[nodiscard]] const Game& game() const { return m_game; }
    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] const Judge& judge() const { return m_judge; }
    [[nodiscard]] bool isComplete() const;
    /// Complete through Show Solution, which is no win.
    [[nodiscard]] bool isRevealed() const;

    /// The game's givens must have a solution.
    void open(Game game);

    /// Makes one undo step of whatever differs.
    void edit(const Position& after, Move::Kind kind = Move::Kind::Edit);
    void restart();
    void showSolution();

    [[nodiscard]] bool canUndo() const { return m_game.movesMade > 0; }
    [[nodiscard]] bool canRedo() const { return m_game.movesMade < m_game.moves.size(); }
    void undo();
    void redo();
    void undoToBeforeMistake();

    void addTime(Duration time);
    void markAssisted();
    void setLevel(Level level);
    /// For a game that the store had to keep under another id.
    void setId(GameId id) { m_game.id = id; }

signals:
    /// The last moment to account for the time spent on the game as it stands.
    void aboutToChange();
    /// Another game is at the board; `positionChanged` follows.
    void opened();
    void positionChanged();
    /// Anything but the clock. It comes before the other signals, so saving precedes painting.
    void modified();
    void timeChanged();

private:
    void goTo(std::size_t movesMade);

    Game m_game;
    Position m_position;
    Judge m_judge;
};

} // namespace ninefold
