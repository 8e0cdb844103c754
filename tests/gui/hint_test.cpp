#include "core/rules.h"
#include "generator/generator.h"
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
    return QTest::qWaitFor([&] { return player.activity() == Activity::Kind::Hinting; }, patience);
}

/// The first position of a killer from which the way has three steps or more.
Position beforeALongWay()
{
    const PuzzleRequest request{.level = Level::Hard, .kind = PuzzleKind().with(Rule::Killer)};
    Position position{generatePuzzle(request, Seed{22})->givens};
    for (;;) {
        const std::vector<Waypoint> way = asApplied(wayFrom(position));
        if (way.size() >= 3)
            return position;
        position.marks[std::get<NextStep>(way.back().hint).step.placements.at(0).cell].entry =
            std::get<NextStep>(way.back().hint).step.placements.at(0).digit;
    }
}

QString stepCounter(std::size_t step, std::size_t steps)
{
    return QString("step %1 of %2").arg(step).arg(steps);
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

    void aStepHasThreeStagesWithBackAndNext()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_H);
        QVERIFY(waitForHint(player));
        QCOMPARE(player.card(), "Where to look");
        QVERIFY(!player.scene().shaded.empty() && !player.button("Back")->isEnabled());
        player.press(Qt::Key_F2);
        const QString pattern = player.text("cardBody");
        player.click("hint");
        QVERIFY(player.text("cardBody") != pattern && !player.button("Next")->isEnabled());
        player.click("Back");
        QCOMPARE(player.text("cardBody"), pattern);

        player.press(Qt::Key_Return);
        QVERIFY(player.card().isEmpty() && player.scene().shaded.empty());
        QCOMPARE(player.game().position.enteredCells().size(), 1);
    }

    void aWayStaysOpenUntilItsDigitAndIsOneHint()
    {
        Player player;
        const Position start = beforeALongWay();
        const std::vector<Waypoint> way = asApplied(wayFrom(start));
        play(player, start);
        player.press(Qt::Key_H);
        QVERIFY(waitForHint(player));
        for (std::size_t step = 0; step < way.size(); ++step) {
            QCOMPARE(player.text("cardCounter"), stepCounter(step + 1, way.size()));
            QCOMPARE(player.game().position, way[step].position);
            if (step > 0) {
                player.press(Qt::Key_PageUp);
                QCOMPARE(player.text("cardCounter"), stepCounter(step, way.size()));
                QVERIFY(!player.button("Applied")->isEnabled());
                player.press(Qt::Key_Return);
            }
            player.press(Qt::Key_Return);
        }
        QVERIFY(!player.isIn(Activity::Kind::Hinting));
        QCOMPARE(player.game().position.enteredCells().size(), start.enteredCells().size() + 1);
        QCOMPARE(player.game().hints, 1);
        player.press(Qt::Key_Z, Qt::ControlModifier, static_cast<int>(way.size()));
        QCOMPARE(player.game().position, start);
    }

    void applyingALaterStepTakesThoseBeforeItInOneMove()
    {
        Player player;
        const Position start = beforeALongWay();
        const std::vector<Waypoint> way = asApplied(wayFrom(start));
        play(player, start);
        player.click("hint");
        QVERIFY(waitForHint(player));
        for (int stage = 0; stage < 3; ++stage)
            player.click("Next");
        QCOMPARE(player.text("cardCounter"), stepCounter(2, way.size()));
        QCOMPARE(player.game().position, start);
        player.click("Apply");
        QCOMPARE(player.text("cardCounter"), stepCounter(3, way.size()));
        QCOMPARE(player.game().position, way[2].position);
        player.choose("undo");
        QCOMPARE(player.game().position, start);
    }

    void aStepThatIsMadeByHandKeepsItsHintOpen_data()
    {
        QTest::addColumn<bool>("hasNotes");
        QTest::addColumn<Qt::KeyboardModifier>("modifier");
        QTest::newRow("with notes") << true << Qt::ShiftModifier;
        QTest::newRow("without") << false << Qt::ShiftModifier;
        QTest::newRow("in the Digit mode") << true << Qt::NoModifier;
    }
    void aStepThatIsMadeByHandKeepsItsHintOpen()
    {
        QFETCH(bool, hasNotes);
        QFETCH(Qt::KeyboardModifier, modifier);
        Player player;
        play(player, beforeALongWay());
        if (hasNotes)
            player.press(Qt::Key_F);
        const std::vector<Waypoint> way = asApplied(wayFrom(player.game().position));
        const std::vector<Candidate> removed =
            std::get<NextStep>(way.front().hint).step.eliminations;
        QVERIFY(removed.size() > 1);
        player.press(Qt::Key_H, {}, 3);
        QVERIFY(waitForHint(player));
        for (std::size_t left = removed.size(); const auto [cell, digit] : removed) {
            QCOMPARE(player.text("cardCounter"), stepCounter(1, way.size()));
            const Frame frame = player.display().frame.value();
            QCOMPARE(std::ranges::count(frame.drawing.marks, Role::Eliminated, &Mark::role),
                     left--);
            player.type(cell, digit.value(), modifier);
            QVERIFY(!player.game().position.marks[cell].notes.contains(digit));
        }
        QCOMPARE(player.text("cardCounter"), stepCounter(2, way.size()));
        QCOMPARE(player.game().position, way[1].position);
        QCOMPARE(player.game().hints, 1);
    }

    void aHintForACellExplainsItOrNamesAnEasierOneAndCanRevealIt()
    {
        const Position start{gridOf(referencePuzzle)};
        LazyAnswerKey key(start.givens);
        const auto goalFor = [&](Cell cell) {
            const Hint last = wayFrom(start, key, {.cell = cell}).back().hint;
            return std::get<NextStep>(last).step.placements.at(0);
        };
        const CellSet blanks = start.digits().blankCells();
        const Cell easiest = goalFor(start.givens.filledCells().first()).cell;
        const Cell near = *std::ranges::find_if(
            blanks, [&](Cell cell) { return cell != easiest && goalFor(cell).cell == cell; });
        const Cell far =
            *std::ranges::find_if(blanks, [&](Cell cell) { return goalFor(cell).cell != cell; });

        Player player;
        play(player, start);
        const auto askAbout = [&](Cell cell) {
            player.goTo(cell);
            player.press(Qt::Key_H, Qt::ControlModifier);
            return waitForHint(player);
        };
        QVERIFY(askAbout(start.givens.filledCells().first()));
        QCOMPARE(player.card(), "This cell is done");
        QVERIFY(!player.button("Reveal my cell"));

        QVERIFY(askAbout(far));
        QCOMPARE(player.card(), "Another cell is easier");
        QCOMPARE(player.scene().shaded, CellSet{easiest});
        player.press(Qt::Key_Return);
        QCOMPARE(player.card(), "Where to look");
        player.press(Qt::Key_PageUp);
        player.press(Qt::Key_R);
        QTRY_COMPARE(player.digits()[far], key.ifMade()->solutionNear(start.givens)[far]);
        QVERIFY(player.game().assisted && !player.isIn(Activity::Kind::Hinting));
        player.press(Qt::Key_Z, Qt::ControlModifier);

        QVERIFY(askAbout(near));
        QCOMPARE(player.card(), "Where to look");
        player.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(player.card() != "Where to look" && player.button("Reveal my cell"));
        while (player.isIn(Activity::Kind::Hinting))
            player.press(Qt::Key_Return);
        QCOMPARE(player.game().position.enteredCells(), start.enteredCells().with(near));
    }

    void aHintedDigitIsNoNote()
    {
        Player player(referencePuzzle);
        player.click("Note");
        player.press(Qt::Key_H, {}, 3);
        QVERIFY(waitForHint(player));
        const Cell cell = player.view().cursorCell();
        const Digit digit = gridOf(referenceSolution).digitAt(cell);
        player.type(cell, digit.value());
        QCOMPARE(player.game().position.digitAt(cell), digit);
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
        player.press(Qt::Key_K, Qt::ShiftModifier);
        QTRY_VERIFY(player.text("cardCounter").startsWith("link 1 of "));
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

    void aLongHintLowersThePadRatherThanScroll()
    {
        Player player;
        player.window().resize(1100, 716);
        play(player, workedExample(Technique::LawOfLeftovers));
        layOut();
        const QRect usual = placeOf(player.button("hint"));
        player.press(Qt::Key_H);
        QVERIFY(waitForHint(player));
        layOut();
        QCOMPARE(placeOf(player.button("hint")), usual);

        player.press(Qt::Key_H, {}, 2);
        layOut();
        const auto* text = player.window().findChild<QWidget*>("card")->findChild<QScrollArea*>();
        QVERIFY(placeOf(player.button("hint")).top() < usual.top() && player.button("undo"));
        QVERIFY(!text->verticalScrollBar()->isVisible());
        player.press(Qt::Key_Escape);
        layOut();
        QCOMPARE(placeOf(player.button("hint")), usual);
    }

    void inASmallWindowThePadGivesWayToTheWholeText()
    {
        Player player;
        player.window().resize(640, 520);
        play(player, workedExample(Technique::LawOfLeftovers));
        player.press(Qt::Key_H, {}, 3);
        QVERIFY(waitForHint(player));
        layOut();
        const auto* text = player.window().findChild<QWidget*>("card")->findChild<QScrollArea*>();
        QVERIFY(!text->verticalScrollBar()->isVisible() && !player.button("undo"));
        player.press(Qt::Key_Escape);
        layOut();
        QVERIFY(player.button("undo"));
    }

    void aLessonLeadsToPractice()
    {
        Player player;
        play(player, workedExample(Technique::XWing));
        player.press(Qt::Key_H, {}, 2);
        QVERIFY(waitForHint(player));
        player.click("Learn more");
        QCOMPARE(player.text("techniqueName"), "X-Wing");
        player.click("practice");
        QTRY_COMPARE_WITH_TIMEOUT(player.game().practiced, Technique::XWing, patience);
    }
};

QTEST_MAIN(HintTest)

} // namespace hint_test

#include "hint_test.moc"
