// Prints what a key costs, from the press to its move saved, flagged and painted, on a board full
// of notes with mistakes flagged live. Two windows take turns, one at 300 moves and one at 30,000.
// A line has a digit's median and 99th percentile in milliseconds, and the same for an undo. The
// first is for 300 moves, and the second for 30,000.

#include "core/random.h"
#include "gui/player.h"
#include "storage/games.h"

#include <QApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <array>
#include <iostream>

namespace {

using namespace ninefold;
using namespace ninefold::test;

struct Trial {
    Player player;
    Random random{Seed{1}};
    std::vector<double> digits;
    std::vector<double> undos;
};

/// Both lengths end on the same board. A bookmark is set at the start, since it is shown too.
Game gameOf(std::size_t moves)
{
    Game game = someGame();
    Position start = withNotesFilled(game.position);
    start.isBookmarked = true;
    play(game, start);
    while (game.moves.size() < moves)
        play(game, Cell(), 7, InputMode::Note);
    return game;
}

double millisecondsOf(Player& player, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::qWait(2);
    const std::size_t before = player.game().movesMade;
    QElapsedTimer timer;
    timer.start();
    QTest::keyClick(&player.view(), key, modifiers);
    // `Player::press` would sleep while it waits for the flags.
    do
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    while (player.session().checker.isBusy());
    QCoreApplication::processEvents();
    if (player.game().movesMade == before)
        qFatal("The key changed nothing");
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void print(std::vector<double> times, char end)
{
    std::ranges::sort(times);
    std::cout << times[times.size() / 2] << ' ' << times[times.size() * 99 / 100] << end;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    std::array<Trial, 2> trials;
    for (std::size_t moves = 300; Trial & trial : trials) {
        trial.player.session().settings.set(&Preferences::liveFlags, LiveFlags::Mistakes);
        trial.player.session().settings.set(&Preferences::expertMarks, true);
        trial.player.session().games.play(gameOf(std::exchange(moves, 30000)));
    }
    for (int turn = 0; turn < 20; ++turn) {
        for (auto& [player, random, digits, undos] : trials) {
            player.window().raise();
            player.activate();
            for (int key = 0; key < 25; ++key) {
                player.view().selectOnly(random.pick(player.game().givens.blankCells()));
                digits.push_back(
                    millisecondsOf(player, static_cast<Qt::Key>(Qt::Key_1 + random.below(9))));
                undos.push_back(millisecondsOf(player, Qt::Key_Z, Qt::ControlModifier));
            }
        }
    }
    for (const Trial& trial : trials) {
        print(trial.digits, ' ');
        print(trial.undos, '\n');
    }
}
