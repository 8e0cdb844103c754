#pragma once

#include "core/random.h"
#include "gui/activities/activity_stack.h"
#include "gui/play/bookmark.h"
#include "gui/play/cell_filter.h"
#include "gui/play/cell_input.h"
#include "gui/play/checker.h"
#include "gui/play/dealer.h"
#include "gui/play/game_analysis.h"
#include "gui/play/game_board.h"
#include "gui/play/grader.h"
#include "gui/play/puzzle_import.h"
#include "gui/play/reminders.h"
#include "gui/session/autosave.h"
#include "gui/session/document.h"
#include "gui/session/game_switcher.h"
#include "gui/session/navigation.h"
#include "gui/session/notices.h"
#include "gui/session/play_clock.h"
#include "gui/session/settings.h"

namespace ninefold {

class DraftBoard;

struct Selection {
    Cell cursor;
    /// They include the cursor.
    CellSet cells{cursor};

    bool operator==(const Selection&) const = default;
};

/// All that one window knows and can do. No part of it knows a widget.
struct Session {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Session)

public:
    Session(const QString& databasePath, Seed seed);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    /// Puts the first game on the board, and chooses the page that the window opens on.
    void begin();

    [[nodiscard]] const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);

    /// The draft while Make is in front, and otherwise the game.
    [[nodiscard]] FrontBoard& frontBoard();
    /// It is made when it is first asked for.
    [[nodiscard]] DraftBoard& draftBoard();
    /// Opens the puzzle at the board as a draft on Make.
    void editPuzzle();

    Changes changes;
    Settings settings;
    Notices notices{changes};
    Navigation navigation{*this};
    Document document{changes};
    PlayClock clock{document};
    Autosave autosave;
    GameSwitcher games{*this};
    /// Chooses the puzzles that are dealt.
    Random random;

    CellInput input{*this};
    CellFilter filter{*this};
    Bookmark bookmark{*this};
    Checker checker{*this};
    Dealer dealer{*this};
    Grader grader{*this};
    PuzzleImport imports{*this};
    GameAnalysis analysis{*this};
    Reminders reminders{*this};
    /// Last, so that an activity begins once all else has taken in a new game or position.
    ActivityStack activities{*this};

private:
    Selection m_selection;
    /// The game that the window opened on has not been touched, so its clock has not begun.
    bool m_awaitsPlayer = false;
    GameBoard m_gameBoard{*this};
    std::unique_ptr<DraftBoard> m_draftBoard;
};

} // namespace ninefold
