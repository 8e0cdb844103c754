#include "core/line.h"
#include "generator/generator.h"
#include "gui/panel/review_chart.h"
#include "gui/player.h"
#include "storage/games.h"
#include "support/paths.h"
#include "text/teaching/lessons.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMenu>
#include <QSlider>

namespace review_test {

using namespace ninefold;
using namespace ninefold::test;
using namespace std::chrono_literals;

namespace {

constexpr auto control = Qt::ControlModifier;

/// A player whose clock runs only when told to.
class TimedPlayer : public Player {
public:
    explicit TimedPlayer(const QString& puzzle)
    {
        session().clock.setTimeSource([now = m_now] { return *now; });
        paste(puzzle);
        if (!QTest::qWaitFor([this] { return game().level.has_value(); }, patience))
            throw std::runtime_error("The puzzle was not graded");
    }

    void think(std::chrono::seconds time)
    {
        // A longer leap would be taken for a sleeping machine.
        for (; time > 0s; --time) {
            *m_now += 1s;
            session().clock.catchUp();
        }
    }

private:
    std::shared_ptr<Stopwatch::Instant> m_now = std::make_shared<Stopwatch::Instant>();
};

QString lineOf(const Grid& grid)
{
    return QString::fromStdString(toLine(grid));
}

/// The reference puzzle with only its first five blanks left. Their digits are 7, 6, 2, 3 and 4.
QString endgame()
{
    return QString(referenceSolution).replace(0, 7, "..9..5.");
}

/// A pause of 0:40 ends at the first cell, and one of 1:30 at the second. The fourth cell has a
/// wrong 3 from 2:12 to 2:19.
void playEndgame(TimedPlayer& player)
{
    for (const auto& [wait, column, digit] :
         {std::tuple{40s, 0, 7}, {90s, 1, 6}, {2s, 3, 3}, {7s, 3, 2}, {1s, 4, 3}, {1s, 6, 4}}) {
        player.think(wait);
        player.type(Cell::at(0, column), digit);
    }
    player.press(Qt::Key_R);
}

void reviewFromHistory(Player& player)
{
    player.press(Qt::Key_T, control);
    player.click("Review");
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aPauseIsExplainedByTheStepThatWasThere()
    {
        const Grid givens = generatePuzzle({.level = Level::Expert}, Seed{2})->givens;
        std::vector<Waypoint> walk = walkFrom(withNotesFilled({givens}));
        walk.pop_back();
        const auto stepOf = [](const Waypoint& at) { return std::get<NextStep>(at.hint).step; };
        const Waypoint& hardest = *std::ranges::max_element(
            walk, {}, [&](const Waypoint& at) { return stepOf(at).technique; });
        const Technique technique = stepOf(hardest).technique;
        QCOMPARE(levelOf(technique), Level::Expert);

        TimedPlayer player(lineOf(givens));
        player.press(Qt::Key_F);
        for (const Waypoint& at : walk) {
            player.think(&at == &hardest ? 190s : 3s);
            const Step step = stepOf(at);
            for (const auto [cell, digit] : step.eliminations)
                player.type(cell, digit.value(), Qt::ShiftModifier);
            for (const auto [cell, digit] : step.placements)
                player.type(cell, digit.value());
        }
        player.click("Review");
        QCOMPARE(player.card(), "Your longest pause: 3:10");
        QCOMPARE(player.text("cardBody"),
                 "The next digit was 2 steps away, and the hardest of them was "
                     + TechniqueNames::of(technique) + '.');
        QCOMPARE(player.scene().spotlit, CellSet{stepOf(hardest).eliminations.at(0).cell});
        QCOMPARE(player.session().autosave.store().encounters(),
                 (std::vector{Encounter{player.game().id, technique, Encounter::Kind::PausedOn,
                                        player.game().win->day}}));

        const Game won = player.game();
        player.click("Show me");
        QVERIFY(player.card().startsWith(TechniqueNames::of(technique)));
        QCOMPARE(player.digits(), hardest.position.digits());
        QCOMPARE(player.text("cardCounter"), "step 1 of 2");
        player.press(Qt::Key_Return, {}, 2);
        QCOMPARE(player.card(), "Your longest pause: 3:10");
        QCOMPARE(player.game(), won);

        player.click("Practice it");
        QTRY_COMPARE_WITH_TIMEOUT(player.game().origin, Origin::Practice, patience);
        QCOMPARE(player.game().practiced, technique);
        QCOMPARE(player.activity(), Activity::Kind::Example);
    }

    void theKeysTheBoardAndTheChartChooseAMoment()
    {
        TimedPlayer player(endgame());
        playEndgame(player);
        QCOMPARE(player.card(), "Your longest pause: 1:30");
        QCOMPARE(player.scene().shaded, (CellSet{Cell::at(0, 0), Cell::at(0, 1)}));
        player.press(Qt::Key_PageDown);
        QCOMPARE(player.card(), "A pause of 0:40");
        QCOMPARE(player.scene().spotlit, CellSet{Cell::at(0, 0)});
        player.click("›");
        QCOMPARE(player.card(), "A wrong 3");
        QCOMPARE(player.text("cardBody"),
                 "It went into row 1, column 4 at 2:12, and stood for 0:07.");
        player.press(Qt::Key_PageDown);
        QCOMPARE(player.text("momentCounter"), "3 of 3");

        player.click(Cell::at(0, 1));
        QCOMPARE(player.card(), "Your longest pause: 1:30");
        player.press(Qt::Key_Left);
        QCOMPARE(player.card(), "A pause of 0:40");
        auto* chart = player.window().findChild<QWidget*>("card")->findChild<ReviewChart*>();
        QTest::mouseClick(chart, Qt::LeftButton, {}, {chart->width() / 2, chart->height() / 2});
        QCOMPARE(player.card(), "Your longest pause: 1:30");
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->rectOf(2).center().toPoint());
        QCOMPARE(player.card(), "A wrong 3");

        player.click("Show me");
        QCOMPARE(player.card(), "Replay at 2:12");
        QCOMPARE(player.scene().flagged, CellSet{Cell::at(0, 3)});
        player.press(Qt::Key_Home);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.card(), "A wrong 3");

        player.press(Qt::Key_Z, control);
        QVERIFY(player.card().isEmpty());
        QVERIFY(player.scene().shaded.empty());
    }

    void aTechniqueThatKeepsHoldingThePlayerUpIsNamed()
    {
        TimedPlayer player(endgame());
        playEndgame(player);
        QCOMPARE(player.text("cardBody"), "The easiest step there was Full House.");
        player.paste(endgame());
        QTRY_VERIFY_WITH_TIMEOUT(player.game().level, patience);
        playEndgame(player);
        QVERIFY(player.text("cardBody").endsWith("It has held you up in 2 of your last 2 games."));
    }

    void theHistoryOpensAReviewAndLeadsBack()
    {
        TimedPlayer player(endgame());
        playEndgame(player);
        player.paste(referencePuzzle);
        player.type(Cell(), 7);
        const GameId begun = player.game().id;
        player.relaunch();

        reviewFromHistory(player);
        QCOMPARE(player.card(), "Your longest pause: 1:30");
        QCOMPARE(player.text("winTime"), "2:21");
        player.click("Back to your game");
        QCOMPARE(player.game().id, begun);

        reviewFromHistory(player);
        player.relaunch();
        QCOMPARE(player.game().id, begun);
    }

    void aWinThatWasUndoneIsReplayedAndADeletedOneIsExplained()
    {
        TimedPlayer player(endgame());
        playEndgame(player);
        player.choose("restart");
        const GameId restarted = player.game().id;
        player.paste(referencePuzzle);
        reviewFromHistory(player);
        QCOMPARE(player.text("cardCounter"), "0 of 7");

        player.paste(referencePuzzle);
        QVERIFY(player.session().autosave.remove({restarted}));
        reviewFromHistory(player);
        QCOMPARE(player.card(), "That game cannot be reviewed");
    }

    void aReplayShowsEachChangeUndosIncluded()
    {
        TimedPlayer player(referencePuzzle);
        std::vector<std::pair<Position, QString>> steps{
            {player.scene().position, "The puzzle as it began."}};
        const auto expect = [&](const QString& words) {
            steps.emplace_back(player.scene().position, words);
            player.think(10s);
        };
        player.type(Cell(), 6);
        expect("6 entered in row 1, column 1.");
        player.press(Qt::Key_Z, control);
        expect("Undo: 6 erased from row 1, column 1.");
        player.press(Qt::Key_H);
        QTRY_COMPARE_WITH_TIMEOUT(player.game().hints, 1, patience);
        player.press(Qt::Key_Escape);
        player.type(Cell::at(0, 1), 6, Qt::ShiftModifier);
        expect("Note 6 written in row 1, column 2.");
        player.press(Qt::Key_Z, control);
        expect("Undo: Note 6 removed from row 1, column 2.");
        player.press(Qt::Key_Y, control);
        expect("Redo: Note 6 written in row 1, column 2.");
        player.type(Cell::at(4, 4), 2, Qt::ShiftModifier | control);
        expect("Colors changed in row 5, column 5.");
        player.relaunch();

        player.press(Qt::Key_R, control);
        for (const auto& [position, words] : steps) {
            QCOMPARE(player.scene().position, position);
            QCOMPARE(player.text("cardBody"), words);
            // It would be help to flag the 6.
            QVERIFY(player.scene().flagged.empty());
            player.press(Qt::Key_Right);
        }
        QCOMPARE(player.text("cardCounter"), "6 of 6");
        QCOMPARE(player.card(), "Replay at 0:50");
        player.press(Qt::Key_Home);
        player.press(Qt::Key_Left);
        QCOMPARE(player.scene().position, steps[0].first);
        player.click("Next");
        player.press(Qt::Key_C, control);
        QCOMPARE(QApplication::clipboard()->text(), lineOf(steps[1].first.digits()));
        QApplication::clipboard()->clear();
        auto* copyAs = player.window().findChild<QMenu*>("copyAsMenu");
        copyAs->popup({});
        QTest::mouseClick(copyAs, Qt::LeftButton, {},
                          copyAs->actionGeometry(copyAs->actions().first()).center());
        player.activate();
        QVERIFY(!QApplication::clipboard()->text().isEmpty());
        QCOMPARE(player.activity(), Activity::Kind::Replay);
        player.press(Qt::Key_End);
        player.click("Back");
        QCOMPARE(player.scene().position, steps[5].first);
        auto* slider = player.window().findChild<QWidget*>("card")->findChild<QSlider*>();
        QTest::mouseClick(slider, Qt::LeftButton, {}, slider->rect().center());
        QCOMPARE(player.text("cardCounter"), "3 of 6");
    }

    void spacePlaysToTheEndAndPauses()
    {
        TimedPlayer player(endgame());
        player.type(Cell(), 7);
        player.type(Cell::at(0, 1), 6);
        player.type(Cell::at(0, 3), 2);
        player.press(Qt::Key_R, control);
        player.press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(player.text("cardCounter"), "3 of 3", patience);
        // Without the event loop, so that no step can come between.
        const auto playButtonAfterSpace = [&] {
            QTest::keyClick(&player.view(), Qt::Key_Space);
            return player.display().card.value().choices.back().label;
        };
        QCOMPARE(playButtonAfterSpace(), "Pause");
        QCOMPARE(playButtonAfterSpace(), "Play");
        QCOMPARE(player.text("cardCounter"), "0 of 3");
    }

    void nothingDoneInAReplayChangesTheGame()
    {
        TimedPlayer player(referencePuzzle);
        player.type(Cell(), 7);
        player.type(Cell::at(0, 1), 6);
        player.press(Qt::Key_Z, control);
        player.goTo(Cell::at(4, 4));
        player.session().settings.set(&Preferences::digitFirst, true);
        player.press(Qt::Key_4, Qt::AltModifier);
        const Game before = player.game();

        player.press(Qt::Key_R, control);
        player.press(Qt::Key_Right);
        player.think(30s);
        for (const Qt::Key key : {Qt::Key_5, Qt::Key_0, Qt::Key_Delete, Qt::Key_F, Qt::Key_H,
                                  Qt::Key_P, Qt::Key_Z, Qt::Key_Y}) {
            player.press(key);
            if (key != Qt::Key_P)
                player.press(key, control);
        }
        player.click(Cell::at(0, 3));
        for (const char* button : {"undo", "redo", "erase", "check", "hint"})
            player.click(button);
        QCOMPARE(player.text("cardCounter"), "1 of 3");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.game(), before);
        QCOMPARE(player.scene().position, before.position);
        QCOMPARE(player.view().cursorCell(), Cell::at(4, 4));

        player.think(1s);
        player.press(Qt::Key_4);
        QCOMPARE(player.game().journal.back().time, 1s);
        player.press(Qt::Key_R, control);
        player.press(Qt::Key_N, control);
        QVERIFY(!player.isIn(Activity::Kind::Replay));
    }

    void aGameOfRelease1ReplaysWithoutTimes()
    {
        Player player;
        player.quit();
        QVERIFY(QDir(player.path("data")).removeRecursively());
        QVERIFY(QDir().mkpath(player.path("data")));
        writeFile(player.path("data/games.sqlite"),
                  contentOf(fixturePath("storage/version-1.sqlite")));
        player.relaunch();
        reviewFromHistory(player);
        QCOMPARE(player.text("winTime"), "4:12");
        QVERIFY(player.text("cardBody").contains("no times"));
        player.click("Replay");
        QCOMPARE(player.card(), "Replay");
        QCOMPARE(player.digits(), player.game().givens);
        player.press(Qt::Key_End);
        QCOMPARE(player.card(), "Replay");
        QCOMPARE(player.scene().position, player.game().position);
    }

    void theFocusOfAButtonThatIsGoneReturnsToTheBoard()
    {
        TimedPlayer player(endgame());
        player.typeAll(gridOf(referenceSolution));
        player.press(Qt::Key_Tab, {}, 2);
        QCOMPARE(QApplication::focusWidget(), player.button("Review"));
        player.press(Qt::Key_Return);
        QCOMPARE(player.activity(), Activity::Kind::Review);
        QCOMPARE(QApplication::focusWidget(), &player.view());
    }
};

QTEST_MAIN(ReviewTest)

} // namespace review_test

#include "review_test.moc"
