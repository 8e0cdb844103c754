#include "gui/player.h"
#include "logic/grading.h"
#include "storage/games.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QFile>
#include <QLockFile>
#include <QSettings>

namespace keeping_test {

using namespace ninefold;
using namespace ninefold::test;
using namespace std::chrono_literals;

namespace {

void openShelf(Player& player)
{
    player.press(Qt::Key_U, Qt::ControlModifier);
    QCOMPARE(player.page(), PageName::Progress);
}

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    /// The lock stands in for a disk that does not answer.
    void aKeyThatChangesASettingDoesNotWaitForTheFile()
    {
        Player player(referencePuzzle);
        QLockFile lock(QSettings().fileName() + ".lock");
        QVERIFY(lock.lock());
        player.press(Qt::Key_M, Qt::ControlModifier, 3);
        QVERIFY(player.session().settings.get().expertMarks);
        lock.unlock();
        player.relaunch();
        QVERIFY(player.session().settings.get().expertMarks);
    }

    void notesHistoryAndClockSurviveAQuit()
    {
        Player player(referencePuzzle);
        player.type(Cell(), 7, Qt::ShiftModifier);
        const Position noted = player.scene().position;
        player.type(Cell(), 6, Qt::ShiftModifier | Qt::ControlModifier);
        const Position colored = player.scene().position;
        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.session().document.addTime(1h);

        player.relaunch();
        QCOMPARE(player.scene().position, noted);
        QVERIFY(player.text("clock").startsWith("1:0"));
        player.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(player.scene().position, colored);
    }

    void aGameThatWasLeftWaitsOnTheShelf()
    {
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        const Position left = player.scene().position;
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_V}) {
            if (key == Qt::Key_V)
                player.paste(fourSolutionPuzzle);
            else
                player.press(key, Qt::ControlModifier);
            QTRY_VERIFY(player.scene().position != left);
            player.relaunch();
            openShelf(player);
            player.press(Qt::Key_Return);
            player.activate();
            QCOMPARE(player.scene().position, left);
        }
    }

    void twoLaunchesDealDifferentPuzzles()
    {
        const Player player;
        const auto firstPuzzle = [&](const char* name) {
            return MainWindow(player.path(name)).session().document.game().givens;
        };
        QVERIFY(firstPuzzle("one.sqlite") != firstPuzzle("two.sqlite"));
    }

    void theDailyPuzzleDependsOnDayAndLevelAlone()
    {
        const auto dealt = [](Player& player, Level level, int day) {
            const GameId before = player.game().id;
            player.session().dealer.dealDaily(
                {toDay(QDate(2027, 1, day)), static_cast<DailySlot>(level)});
            return QTest::qWaitFor([&] { return player.game().id != before; }, 60000)
                       ? player.digits()
                       : Grid();
        };
        Grid hard;
        {
            Player player;
            hard = dealt(player, Level::Hard, 1);
            QCOMPARE(levelOf(hard), Level::Hard);
            player.type(hard.blankCells().first(), 5);
            const Grid begun = player.digits();
            QVERIFY(dealt(player, Level::Hard, 2) != hard);
            QCOMPARE(dealt(player, Level::Hard, 1), begun);
        }
        Player other;
        QCOMPARE(dealt(other, Level::Hard, 1), hard);
    }

    void pausingOrMinimizingHidesTheBoardAndStopsTheClock()
    {
        Player player(referencePuzzle);
        for (const bool minimizes : {false, true}) {
            if (minimizes)
                player.window().showMinimized();
            else
                player.press(Qt::Key_P);
            QTRY_COMPARE(player.scene(), Scene());
            const Duration stopped = player.game().elapsed;
            QTest::keyClick(&player.view(), Qt::Key_7);
            QTest::qWait(30);
            player.session().clock.catchUp();
            QCOMPARE(player.game().elapsed, stopped);

            if (minimizes)
                player.window().showNormal();
            else
                player.click("Resume");
            QTRY_COMPARE(player.digits(), gridOf(referencePuzzle));
            QCOMPARE(player.game().elapsed, stopped);
            QTRY_VERIFY(player.game().elapsed > stopped);
        }
        player.session().settings.set(&Preferences::showsClock, false);
        QVERIFY(player.text("clock").isEmpty());
    }

    void theClockOfAResumedGameWaitsForThePlayer()
    {
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        player.relaunch();
        std::chrono::steady_clock::time_point now;
        player.session().clock.setTimeSource([&now] { return now; });
        const Duration before = player.game().elapsed;
        now += 2s;
        player.press(Qt::Key_Right);
        now += 1s;
        player.session().clock.catchUp();
        QCOMPARE(player.game().elapsed, before + 1s);
        player.quit();
    }

    void theStopwatchIgnoresPausesAndSleep()
    {
        Stopwatch watch;
        const Stopwatch::Instant zero;
        watch.start(zero);
        QCOMPARE(watch.lap(zero + 1500us), 1ms);
        QCOMPARE(watch.lap(zero + 1s), 999ms);
        QCOMPARE(watch.lap(zero + 8h), 0ms);
        QCOMPARE(watch.lap(zero + 8h + 1s), 1s);
        watch.stop();
        QCOMPARE(watch.lap(zero + 8h + 2s), 0ms);
    }

    void finishUndoAndRedoIsOneResult()
    {
        Player player(referencePuzzle);
        QTRY_VERIFY(player.game().level);
        player.typeAll(gridOf(referenceSolution));
        const Win win = player.game().win.value();
        const QString shown = player.text("clock");
        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.session().document.addTime(1min);
        player.press(Qt::Key_Y, Qt::ControlModifier);
        player.press(Qt::Key_Delete);
        player.typeAll(gridOf(referenceSolution));
        QCOMPARE(player.game().win, win);
        QCOMPARE(player.text("clock"), shown);
        QCOMPARE(player.text("winHelp"), "Your first result stands");

        player.relaunch();
        const std::vector<Play> plays = player.session().autosave.store().plays();
        QCOMPARE(plays.size(), 1U);
        QCOMPARE(plays.front().win, win);
    }

    void playGoesOnUnderAWarningUntilSavingResumes()
    {
        Player player;
        player.quit();
        QVERIFY(QDir(player.path("data")).removeRecursively());
        QFile obstacle(player.path("data"));
        QVERIFY(obstacle.open(QFile::WriteOnly));
        player.relaunch();
        player.paste(referencePuzzle);
        player.type(Cell(), 7);
        QVERIFY(player.text("warning").contains("cannot be saved"));

        QVERIFY(obstacle.remove());
        QTRY_VERIFY_WITH_TIMEOUT(player.text("warning").isEmpty(), 30000);
        QCOMPARE(shelfAt(player.path("data/games.sqlite")).at(0).position, player.scene().position);
    }
};

QTEST_MAIN(KeepingTest)

} // namespace keeping_test

#include "keeping_test.moc"
