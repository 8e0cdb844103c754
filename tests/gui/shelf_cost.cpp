// Prints the milliseconds from Ctrl+U to a painted shelf of 5,000 games, and the megabytes that it
// adds.

#include "gui/player.h"
#include "storage/games.h"
#include "storage/upkeep.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QListView>

#include <fstream>
#include <iostream>
#include <unistd.h>

namespace {

double residentMegabytes()
{
    long mapped = 0;
    long resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return static_cast<double>(resident * sysconf(_SC_PAGESIZE)) / 1e6;
}

} // namespace

int main(int argc, char** argv)
{
    using namespace ninefold;
    constexpr int games = 5000;
    const QApplication application(argc, argv);
    test::Player player(test::referencePuzzle);
    GameStore store(player.path("data/games.sqlite"));
    for (int saved = 0; saved < games; ++saved)
        store.save(test::begunGame());
    flushLog(store.file().path());

    const double before = residentMegabytes();
    QElapsedTimer timer;
    timer.start();
    player.press(Qt::Key_U, Qt::ControlModifier);
    auto* list = player.window().findChild<QListView*>("cards");
    if (list->model()->rowCount() != games) {
        std::cerr << "The shelf did not show every game\n";
        return 1;
    }
    QCoreApplication::processEvents();
    list->viewport()->repaint();
    std::cout << timer.elapsed() << ' ' << residentMegabytes() - before << '\n';
}
