#include "core/rules.h"
#include "generator/practice.h"
#include "gui/player.h"

#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>

#include <atomic>
#include <future>
#include <thread>

namespace hint_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

void play(Player& player, const Position& position)
{
    player.session().imports.play(Puzzle(position));
    player.settle();
}

bool waitForHint(Player& player)
{
    return QTest::qWaitFor([&] { return player.isIn(Activity::Kind::Hinting); }, patience);
}

} // namespace

class HintTest : public QObject {
    Q_OBJECT

private slots:
    void aJobDropsWhatWasCancelledAndEndsCleanly()
    {
        std::atomic<int> stopped = 0;
        QList<int> delivered;
        const auto endless = [&](const std::stop_token& stop) {
            while (!stop.stop_requested())
                std::this_thread::yield();
            return ++stopped;
        };
        const auto keep = [&](int value) { delivered << value; };
        {
            BackgroundJob job;
            job.start(endless, keep);
            job.start([](const std::stop_token&) { return 42; }, keep);
            QTRY_VERIFY(!job.isRunning() && stopped == 1);
            job.start(endless, keep);
        }
        QVERIFY(BackgroundJob::waitForAll(std::chrono::milliseconds(patience)));
        QCoreApplication::processEvents();
        QCOMPARE(stopped, 2);
        QCOMPARE(delivered, QList{42});
    }

    void aJobDoesNotWaitForWorkThatIsStuck()
    {
        std::promise<int> reply;
        BackgroundJob().start(
            [answer = reply.get_future().share()](const std::stop_token&) { return answer.get(); },
            [](int) { QFAIL("The result was not dropped"); });
        QVERIFY(!BackgroundJob::waitForAll({}));
        reply.set_value(1);
        QVERIFY(BackgroundJob::waitForAll(std::chrono::milliseconds(patience)));
        QCoreApplication::processEvents();
    }

    void aHintHasThreeStagesAndIsOneUndoStep()
    {
        Player player;
        const Position start = workedExample(Technique::XWing);
        play(player, start);
        player.press(Qt::Key_H);
        QVERIFY(waitForHint(player));
        QCOMPARE(player.text("cardCounter"), "1 of 3");
        QVERIFY(!player.scene().shaded.empty());
        player.press(Qt::Key_F2);
        player.click("hint");
        QCOMPARE(player.text("cardCounter"), "3 of 3");
        QVERIFY(player.card().startsWith("X-Wing"));
        const QString reason = player.text("cardBody");

        player.press(Qt::Key_Return);
        QVERIFY(player.card().isEmpty() && player.scene().shaded.empty());
        QVERIFY(player.scene().position != start);
        player.press(Qt::Key_H, {}, 3);
        QVERIFY(waitForHint(player));
        QVERIFY(player.text("cardBody") != reason);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.scene().position, start);
    }

    void aMistakeComesFirst()
    {
        Player player(referencePuzzle);
        player.type(Cell::at(0, 1), 7);
        player.press(Qt::Key_H, {}, 3);
        QVERIFY(waitForHint(player));
        QCOMPARE(player.scene().flagged, CellSet{Cell::at(0, 1)});
        player.click("Apply");
        QCOMPARE(player.digits(), gridOf(referencePuzzle));
    }

    void hintsAloneWinAnAssistedGame()
    {
        Player player;
        play(player, {workedExample(Technique::XyChain).givens});
        for (int step = 0; step < 300 && !player.game().win; ++step) {
            const std::size_t made = player.game().movesMade;
            player.press(Qt::Key_H);
            player.press(Qt::Key_Return);
            QVERIFY(QTest::qWaitFor([&] { return player.game().movesMade > made; }, patience));
        }
        QVERIFY(player.game().win.value().assisted);
    }

    void aMoveOrEscapeDropsASearch()
    {
        Player player;
        play(player, workedExample(Technique::DynamicForcingChain));
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_F}) {
            player.choose("walkThrough");
            player.press(key);
            // A search that went on would now deliver its result.
            QVERIFY(BackgroundJob::waitForAll(std::chrono::milliseconds(patience)));
            QCoreApplication::processEvents();
            QVERIFY(!player.isIn(Activity::Kind::Hinting));
            QCOMPARE(player.game().hints, 0);
        }
        // The window now closes in mid-search.
        player.choose("walkThrough");
    }

    void aChainIsFollowedLinkByLink()
    {
        Player player;
        play(player, workedExample(Technique::Aic));
        player.press(Qt::Key_H, {}, 2);
        QVERIFY(waitForHint(player));
        QCOMPARE(player.text("cardCounter"), "2 of 3");
        player.press(Qt::Key_K, Qt::ShiftModifier);
        QTRY_VERIFY(player.text("cardCounter") != "2 of 3");
        QVERIFY(player.text("cardCounter").startsWith("3 of ")
                && player.text("cardCounter") != "3 of 3");
        const QString link = player.text("cardBody");
        player.click("Next");
        QVERIFY(player.text("cardBody") != link);
        player.press(Qt::Key_PageUp);
        QCOMPARE(player.text("cardBody"), link);
    }

    void aWalkGoesBothWaysAndLeavesTheGameAlone()
    {
        Player player(referencePuzzle);
        player.choose("walkThrough");
        QVERIFY(waitForHint(player));
        player.press(Qt::Key_PageDown, {}, 100);
        QVERIFY(isValidSolution(player.digits()));
        player.click("Back");
        QCOMPARE(player.digits().blankCells().size(), 1);
        QVERIFY(player.game().moves.empty());

        player.click("Play from here");
        QCOMPARE(player.game().position.digits().blankCells().size(), 1);
        QCOMPARE(player.game().moves.size(), 1U);
    }

    void theCardScrollsOnlyWhereItCannotGrow()
    {
        Player player;
        player.window().resize(1020, 716);
        const QScrollBar* bar = player.window().findChild<QScrollArea*>()->verticalScrollBar();
        const auto scrolls = [&](int words) {
            for (const int count : {1, words}) {
                player.session().notices.say(
                    {Message::Tone::Plain, "Title", QString("digit ").repeated(count)});
                layOut();
            }
            return bar->isVisible();
        };
        for (int words = 2; words <= 30; ++words)
            QVERIFY2(!scrolls(words), qPrintable(QString::number(words)));
        QVERIFY(scrolls(200));
    }

    void aLessonLeadsToPractice()
    {
        Player player;
        play(player, workedExample(Technique::Skyscraper));
        player.press(Qt::Key_H, {}, 2);
        QVERIFY(waitForHint(player));
        player.click("Learn more");
        player.click("practice");
        QTRY_COMPARE_WITH_TIMEOUT(player.card(), "Practice: Skyscraper", patience);
        const Hint hint = hintFor(player.game().position).value();
        QCOMPARE(std::get<NextStep>(hint).step.technique, Technique::Skyscraper);
    }
};

QTEST_MAIN(HintTest)

} // namespace hint_test

#include "hint_test.moc"
