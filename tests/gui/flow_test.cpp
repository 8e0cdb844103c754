#include "core/rules.h"
#include "generator/generator.h"
#include "gui/player.h"
#include "gui/print/booklet_recipe.h"
#include "logic/grading.h"
#include "solver/solver.h"
#include "storage/days.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QFile>

#include <sys/stat.h>

namespace flow_test {

using namespace ninefold;
using namespace ninefold::test;
using namespace std::chrono_literals;

namespace {

constexpr auto control = Qt::ControlModifier;
constexpr Day christmas = std::chrono::year(2026) / 12 / 25;

void win(Player& player)
{
    player.typeAll(solve(player.game().givens).solution);
}

std::optional<WinSummary> summaryOf(const Player& player)
{
    return player.display().win;
}

/// The reference puzzle with only its first blanks left, which makes a short game.
QString endgame(int blanks)
{
    QString line = referenceSolution;
    for (const Cell cell : gridOf(referencePuzzle).blankCells()) {
        if (blanks-- > 0)
            line[cell.row() * 9 + cell.column()] = '.';
    }
    return line;
}

void askForHint(Player& player)
{
    player.press(Qt::Key_H);
    QTRY_VERIFY_WITH_TIMEOUT(player.isIn(Activity::Kind::Hinting), patience);
}

} // namespace

/// What lies between games: winning, going on, coming back.
class FlowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setToday(christmas); }

    void aWonBoardIsLockedButCanBeUndone()
    {
        Player player;
        player.paste(endgame(2));
        win(player);
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_Delete, Qt::Key_0, Qt::Key_F})
            player.press(key);
        QCOMPARE(player.digits(), gridOf(referenceSolution));
        QVERIFY(summaryOf(player));

        player.press(Qt::Key_Z, control);
        QVERIFY(!summaryOf(player));
        player.press(Qt::Key_1);
        QCOMPARE(player.card(), "Not quite");
        QCOMPARE(player.game().mistakes, 0);
    }

    void hintsAndMistakesAreCountedAndUndoTakesNoneBack()
    {
        Player player;
        player.paste(endgame(3));
        player.type(Cell(), 1);
        player.type(Cell(), 3);
        player.press(Qt::Key_Z, control, 2);
        player.press(Qt::Key_Y, control);
        player.press(Qt::Key_Z, control);
        for (int asked = 0; asked < 2; ++asked) {
            askForHint(player);
            player.press(Qt::Key_Escape);
        }
        win(player);
        player.relaunch();
        player.press(Qt::Key_Escape);
        QCOMPARE(player.game().mistakes, 2);
        QCOMPARE(player.text("winTitle"), "Solved!");
        QCOMPARE(player.text("winHelp"), "With 1 hint");
    }

    void onlyTheFirstHintSaysThatItForfeitsTheTime()
    {
        Player player;
        for (const bool isFirst : {true, false}) {
            askForHint(player);
            QCOMPARE(player.text("cardBody").contains("no best time"), isFirst);
            player.press(Qt::Key_Return);
        }
        player.paste(referencePuzzle);
        askForHint(player);
        QVERIFY(!player.text("cardBody").contains("no best time"));
    }

    void onlyTheFirstMistakeThatCheckFindsSaysSoToo()
    {
        Player player;
        const Cell cell = player.digits().blankCells().first();
        player.type(cell, solve(player.digits()).solution.digitAt(cell).value() % 9 + 1);
        for (const bool isFirst : {true, false}) {
            player.press(Qt::Key_Return);
            QCOMPARE(player.text("cardBody").contains("no best time"), isFirst);
        }
    }

    void onlyAFasterDealtGameIsARecord()
    {
        Player player;
        player.session().document.addTime(5h);
        win(player);
        QCOMPARE(player.text("winTitle"), "Solved!");
        player.press(Qt::Key_Return);
        player.session().document.addTime(1h);
        win(player);
        QCOMPARE(player.text("winTitle"), "Your new best time!");

        player.paste(endgame(2));
        QTRY_VERIFY_WITH_TIMEOUT(player.game().level, patience);
        win(player);
        QCOMPARE(player.text("winTitle"), "Solved!");
        QCOMPARE(player.text("winFigure"), "");
    }

    void afterADailyComesAnotherOfItsLevel()
    {
        Player player;
        player.session().dealer.dealDaily({today(), DailySlot::Hard});
        player.settle();
        win(player);
        QCOMPARE(player.text("winFigure"), "1 day");
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().origin, Origin::Generated);
        QCOMPARE(levelOf(player.game().givens), Level::Hard);
    }

    void aListGoesOnPastAPuzzleThatIsRefused()
    {
        Player player;
        const QString unsolvable = ".7" + QString(referencePuzzle).mid(2);
        player.paste(QStringList{referencePuzzle, endgame(1), unsolvable, endgame(2)}.join('\n'));
        player.activate();
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Return);
        player.activate();
        const PuzzleImport& loader = player.session().imports;
        QCOMPARE(loader.placeInList(), (ListPlace{2, 4}));
        win(player);
        player.press(Qt::Key_Return);
        QCOMPARE(player.card(), "That puzzle has no solution");
        QCOMPARE(loader.placeInList(), (ListPlace{2, 4}));

        player.press(Qt::Key_Return);
        QCOMPARE(loader.placeInList(), (ListPlace{4, 4}));
        QCOMPARE(player.digits(), gridOf(endgame(2).toStdString()));
        win(player);
        player.press(Qt::Key_Return);
        QVERIFY(!loader.placeInList());
        QCOMPARE(player.game().origin, Origin::Generated);
    }

    void aPastedBookletCodeIsKnownForOne()
    {
        Player player;
        player.paste(BookletRecipe{BookletRecipe::rowsOf({4, 4}), Seed{123456}}.code());
        QCOMPARE(player.card(), "That is the code of a booklet");
    }

    void anUnsolvablePasteLeavesNoTrace()
    {
        Player player;
        const Grid untouched = player.digits();
        player.paste(".7" + QString(referencePuzzle).mid(2));
        QCOMPARE(player.digits(), untouched);
        QCOMPARE(player.session().autosave.store().shelf(player.game().id).size(), 0U);
        player.relaunch();
        QCOMPARE(player.digits(), untouched);
    }

    void aPuzzleOnTheShelfIsResumedUnlessItBringsProgress()
    {
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        const GameId begun = player.game().id;
        for (const char* between : {referencePuzzle, fourSolutionPuzzle}) {
            player.paste(between);
            player.paste(referencePuzzle);
            QCOMPARE(player.game().id, begun);
            QCOMPARE(player.digits()[Cell()], Digit(7));
        }
        player.click("Start over");
        QCOMPARE(player.digits(), gridOf(referencePuzzle));

        player.paste(".+6" + QString(referencePuzzle).mid(2));
        QVERIFY(player.game().id != begun);
        QCOMPARE(player.scene().position.enteredCells(), CellSet{Cell::at(0, 1)});
    }

    void checkAndHintAgreeAboutARemovedCandidate()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_F);
        player.type(Cell(), 7, Qt::ShiftModifier);
        player.press(Qt::Key_Return);
        QCOMPARE(player.card(), "A note is missing");
        player.click("Show me where");
        QTRY_COMPARE_WITH_TIMEOUT(player.card(), "First, a mistake", patience);
        player.press(Qt::Key_Return, {}, 2);
        QCOMPARE(player.card(), "All right so far");
    }

    void theClockStopsBehindADialog()
    {
        Player player(referencePuzzle);
        player.choose("settings");
        player.activate();
        const Duration stopped = player.game().elapsed;
        QTest::qWait(30);
        player.session().clock.catchUp();
        QCOMPARE(player.game().elapsed, stopped);
        QCOMPARE(player.digits(), gridOf(referencePuzzle));
        player.press(Qt::Key_Escape);
        QTRY_VERIFY(player.game().elapsed > stopped);
    }

    void aPipeThatStaysSilentCanBeCancelled()
    {
        Player player(referencePuzzle);
        const QString path = player.path("pipe");
        QCOMPARE(mkfifo(qPrintable(path), 0600), 0);
        QFile writer(path);
        QVERIFY(writer.open(QFile::ReadWrite));
        player.session().imports.loadFile(path);
        QTRY_COMPARE_WITH_TIMEOUT(player.card(), "Reading…", patience);
        player.click("Cancel");
        player.type(Cell(), 7);
        QCOMPARE(player.digits()[Cell()], Digit(7));
        player.session().imports.loadFile(path);
        player.quit();
    }

    void aPasteIsReadOffTheWindowsThread()
    {
        Player player(referencePuzzle);
        QApplication::clipboard()->setText(QString("Some prose. ").repeated(1'000'000));
        player.session().imports.load(importOf(&*QApplication::clipboard()->mimeData()));
        QVERIFY(player.card().isEmpty());
        player.settle();
        QCOMPARE(player.card(), "No puzzle was loaded");
    }

    void aWinShowsACleanBoardAndAResultToCopy()
    {
        Player player;
        player.session().dealer.deal({{}, Level::Medium});
        player.settle();
        const Cell cell = player.digits().blankCells().first();
        const int right = solve(player.game().givens).solution[cell].value().value();
        player.type(cell, right % 9 + 1);
        player.press(Qt::Key_Return);
        player.session().document.addTime(4min);
        win(player);

        QCOMPARE(player.text("winTitle"), "Solved!");
        QCOMPARE(player.text("winHelp"), "With a little checking");
        QCOMPARE(player.scene(), Scene{.position = player.game().position});
        QVERIFY(!player.display().showsCursor && !player.display().moments);
        QCOMPARE(player.card(), "");

        const QString result =
            "Ninefold · Medium\nSolved in " + player.text("winTime") + " · With a little checking";
        player.click("Copy result");
        QCOMPARE(QApplication::clipboard()->text(), result);
        QApplication::clipboard()->clear();
        player.press(Qt::Key_C, control | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), result);

        player.press(Qt::Key_R);
        QVERIFY(player.display().moments);
    }

    void theWindowOpensOnTodayOnlyAfterAWin()
    {
        Player player;
        player.paste(endgame(2));
        player.relaunch();
        QCOMPARE(player.page(), PageName::Play);
        win(player);
        player.relaunch();
        QCOMPARE(player.page(), PageName::Today);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.text("winTitle"), "Solved!");
    }
};

QTEST_MAIN(FlowTest)

} // namespace flow_test

#include "flow_test.moc"
