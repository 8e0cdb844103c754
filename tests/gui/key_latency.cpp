// Prints the median and the 99th percentile, in milliseconds, from a key to its move saved and
// painted, on a board full of notes.

#include "core/random.h"
#include "gui/player.h"

#include <QApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <iostream>

int main(int argc, char** argv)
{
    using namespace ninefold;
    const QApplication application(argc, argv);
    test::Player player(test::referencePuzzle);
    player.press(Qt::Key_F);
    Random random(Seed{1});
    std::vector<double> times;
    for (int move = 0; move < 1000; ++move) {
        player.click(random.pick(player.game().givens.blankCells()));
        QTest::qWait(2);
        QElapsedTimer timer;
        timer.start();
        player.press(static_cast<Qt::Key>(Qt::Key_1 + random.below(9)));
        QCoreApplication::processEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        player.press(Qt::Key_Z, Qt::ControlModifier);
    }
    std::ranges::sort(times);
    std::cout << times[times.size() / 2] << ' ' << times[times.size() * 99 / 100] << '\n';
}
