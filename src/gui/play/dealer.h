#pragma once

#include "core/daily.h"
#include "game/game.h"
#include "gui/play/puzzle_supply.h"

#include <QCoreApplication>

namespace ninefold {

class WaitingActivity;
struct Session;

/// Puts Ninefold's new and daily puzzles on the board.
class Dealer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Dealer)

public:
    explicit Dealer(Session& session);

    /// An Easy puzzle, which is at the board on return.
    void dealFirst();
    /// Begins to make the puzzles that are kept ready.
    void stockUp();

    [[nodiscard]] Deal lastDeal() const;
    void deal(Deal wanted);
    /// What Ctrl+N deals: the kind and level at the board if Ninefold dealt that game, or else the
    /// last that were dealt.
    [[nodiscard]] Deal repeatedDeal() const;
    /// Whether that is like the puzzle at the board.
    [[nodiscard]] bool repeatsBoard() const { return repeatedDeal() == dealLikeBoard(); }
    /// Nothing in practice, or where such puzzles are not dealt.
    [[nodiscard]] std::optional<Deal> dealLikeBoard() const;
    /// Resumes it where it was begun already.
    void dealDaily(Daily daily);
    /// The board takes no input until the wait ends.
    WaitingActivity& waitForPuzzle();

private:
    void play(const Grid& givens, Level level, Origin origin, Day day);

    Session& m_session;
    PuzzleSupply m_supply;
};

} // namespace ninefold
