#pragma once

#include "game/edits.h"
#include "game/scoring.h"
#include "generator/dailies.h"
#include "gui/player.h"
#include "gui/today/daily_row.h"
#include "solver/solver.h"
#include "storage/days.h"

#include <QApplication>
#include <QPushButton>

/// What the tests of the Today page share.
namespace ninefold::test {

/// A Friday.
inline constexpr Day christmas = std::chrono::year(2026) / 12 / 25;
inline constexpr std::chrono::days oneDay(1);

inline void openToday(Player& player)
{
    player.press(Qt::Key_D, Qt::ControlModifier);
    const auto* row = player.window().findChild<DailyRow*>();
    QTRY_VERIFY_WITH_TIMEOUT(!row->isMaking(), patience);
}

inline QPushButton& buttonOf(const Player& player, const QString& name)
{
    return *player.window().findChild<QPushButton*>(name);
}

inline QString focused()
{
    return QApplication::focusWidget()->accessibleName();
}

inline Grid givensOf(Daily daily)
{
    return dailyPuzzle(daily)->givens;
}

/// Only the last digit is typed, to be quick.
inline void winAtBoard(Player& player)
{
    const Grid solution = solve(player.game().givens).solution;
    const Cell last = player.game().givens.blankCells().first();
    Position position = withSolution(player.game().position, solution);
    position.marks[last] = {};
    player.session().document.edit(position);
    player.type(last, solution.digitAt(last).value());
    QVERIFY(player.game().win);
}

/// Stores a win in 4:12, as another window would.
inline void storeWin(Player& player, Daily daily)
{
    const GeneratedPuzzle puzzle = *dailyPuzzle(daily);
    Game game = newGame({puzzle.givens}, Origin::Daily, daily.day);
    game.level = dailyRequest(daily).level;
    game.elapsed = std::chrono::seconds(252);
    makeMove(
        game,
        moveBetween(game.position, withSolution(game.position, puzzle.solution), Move::Kind::Edit),
        nullptr, daily.day);
    GameStore store(player.path("data/games.sqlite"));
    store.keep(daily, {puzzle.givens, game.level.value()});
    store.save(game);
}

} // namespace ninefold::test
