#pragma once

#include "formats/puzzle.h"
#include "game/answer_key.h"
#include "game/game.h"
#include "gui/session/changes.h"

#include <QObject>

#include <memory>

namespace ninefold {

/// The game at the board. Every change to it passes through here.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Changes& changes) : m_changes(changes) {}

    [[nodiscard]] const Game& game() const { return m_game; }
    [[nodiscard]] const Position& position() const { return m_game.position; }
    /// The whole givens, under their title and author.
    [[nodiscard]] Puzzle puzzle() const;
    /// Shared with background work, which may outlast the game.
    [[nodiscard]] std::shared_ptr<LazyAnswerKey> answerKey() const { return m_answerKey; }
    [[nodiscard]] bool isComplete() const { return m_game.isComplete(); }
    /// Complete through Show Solution, which is no win.
    [[nodiscard]] bool isRevealed() const { return lastMoveIs(Move::Kind::ShowSolution); }

    [[nodiscard]] bool hasAutoNotes() const { return m_game.autoNotes == true; }
    /// With Auto notes, if this game has them.
    [[nodiscard]] Position asShown(const Position& position) const;
    /// Whether the move that led to the position is of this kind, and can be undone.
    [[nodiscard]] bool lastMoveIs(Move::Kind kind) const;

    void open(Game game);

    /// Makes one undo step of whatever differs. A finished board takes no edit.
    void edit(const Position& after, Move::Kind kind = Move::Kind::Edit);
    void restart();

    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const { return m_game.movesMade < m_game.moves.size(); }
    void undo();
    void redo();
    void goTo(std::size_t movesMade);

    void addTime(Duration time);
    void markAssisted();
    /// Asking again about the same position is the same hint.
    void countHint(std::optional<Technique> technique);
    /// For digits that a hint enters beyond its own.
    void countMoreHints(int count);
    void setLevel(Level level);
    void setAutoNotes(bool shown);
    /// Takes what other windows have added to the game, as the store has kept it.
    void catchUpWith(const Score& saved) { m_game.setScore(saved); }

signals:
    /// The position or the game is about to be left: the last moment to account for its time, and
    /// to take back what was said of it.
    void aboutToChange();
    /// Another game is at the board; `positionChanged` follows.
    void opened();
    void positionChanged();
    /// After the `positionChanged` of a new move, which an undo or a redo is not.
    void moveMade();
    /// Anything but the clock. It comes before the other signals, so saving precedes painting.
    void modified();
    void timeChanged();

private:
    void showPosition();
    void noteModified();

    Changes& m_changes;
    Game m_game;
    std::shared_ptr<LazyAnswerKey> m_answerKey = std::make_shared<LazyAnswerKey>(Grid());
};

} // namespace ninefold
