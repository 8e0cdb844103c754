#include "gui/player.h"

namespace printing_test {

using namespace ninefold;
using namespace ninefold::test;

class PrintingTest : public QObject {
    Q_OBJECT

private slots:
    void aReplayOffersThePositionThatItShows()
    {
        Player player(referencePuzzle);
        // With a PDF as its destination, Print asks no print service for printers.
        player.session().settings.set(&Preferences::print, {.toPdf = true});
        player.type(Cell(), 7);
        player.press(Qt::Key_R, Qt::ControlModifier);
        for (const auto& [key, hasEntries] :
             {std::pair{Qt::Key_Home, false}, {Qt::Key_End, true}}) {
            player.press(key);
            player.press(Qt::Key_P, Qt::ControlModifier);
            QCOMPARE(player.activate()->findChild<QWidget*>("withProgress")->isVisible(),
                     hasEntries);
            player.press(Qt::Key_Escape);
            player.activate();
            QVERIFY(player.isIn(Activity::Kind::Replay));
        }
    }
};

QTEST_MAIN(PrintingTest)

} // namespace printing_test

#include "printing_test.moc"
