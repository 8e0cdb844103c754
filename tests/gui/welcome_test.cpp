#include "core/rules.h"
#include "game/tutorial.h"
#include "gui/course/exercises.h"
#include "gui/player.h"
#include "solver/solver.h"

#include <QSettings>

namespace welcome_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

const Cell inRow = Cell::at(0, 2);
const Cell inColumn = Cell::at(3, 7);
const Cell inBox = Cell::at(4, 4);
const Cell onlyPlace = Cell::at(6, 1);
const Cell doubtful = Cell::at(7, 3);

void launchAsNewcomer(Player& player)
{
    QSettings().clear();
    player.relaunch();
}

void clickDigit(Player& player, Cell cell, int digit)
{
    if (player.view().cursorCell() != cell)
        player.click(cell);
    player.click("digit" + QString::number(digit));
}

void reachTheMistake(Player& player)
{
    for (const auto& [cell, digit] :
         {std::pair{inRow, 9}, {inColumn, 8}, {inBox, 4}, {onlyPlace, 8}})
        player.type(cell, digit);
    for (const int digit : {6, 9})
        player.type(doubtful, digit, Qt::ShiftModifier);
}

void clickThroughLesson(Player& player)
{
    clickDigit(player, inRow, 9);
    clickDigit(player, inColumn, 8);
    clickDigit(player, inBox, 4);
    clickDigit(player, onlyPlace, 8);
    clickDigit(player, doubtful, 6);
    clickDigit(player, doubtful, 9);
    clickDigit(player, doubtful, 6);
    player.click("check");
    QCOMPARE(player.card(), "Take it back");
    player.click("undo");
    player.click("hint");
    QTRY_COMPARE_WITH_TIMEOUT(player.card(), "Where to look", patience);
    player.click("Next");
    player.click("Next");
    player.click("Apply");
}

} // namespace

class WelcomeTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheFirstLaunchOffersTheLesson()
    {
        Player player;
        launchAsNewcomer(player);
        QCOMPARE(player.card(), "Welcome to Ninefold");
        QCOMPARE(player.game().level, Level::Easy);
        player.press(Qt::Key_Return);
        QVERIFY(player.button("Teach me"));
        player.relaunch();
        QCOMPARE(player.card(), "Welcome to Ninefold");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.card(), "");
        player.relaunch();
        QCOMPARE(player.card(), "");
    }

    void theLessonByKeyboard()
    {
        Player player;
        launchAsNewcomer(player);
        player.press(Qt::Key_Tab);
        player.press(Qt::Key_Return);
        QCOMPARE(player.card(), "Every row holds 1 to 9");
        QCOMPARE(player.scene().shaded.size(), 9);

        player.type(inRow, 5);
        QVERIFY(player.text("cardBody").contains("already have the digit 5"));
        player.type(inRow, 9);
        QCOMPARE(player.card(), "So does every column");
        player.type(inColumn, 8);
        player.type(inBox, 4);
        QCOMPARE(player.card(), "Find the only place");
        player.press(Qt::Key_H);
        QCOMPARE(player.card(), "The 8 goes in the cell with the blue frame");
        QCOMPARE(player.view().cursorCell(), onlyPlace);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.card(), "And every box");
        player.type(inBox, 4);
        player.type(onlyPlace, 8);
        player.type(doubtful, 6, Qt::ShiftModifier);
        QCOMPARE(player.card(), "Not sure? Take notes");
        player.type(doubtful, 9, Qt::ShiftModifier);
        player.type(doubtful, 6);
        QCOMPARE(player.card(), "Check your work");
        player.press(Qt::Key_Return);
        QCOMPARE(player.scene().flagged, CellSet{doubtful});
        player.press(Qt::Key_Delete);
        QCOMPARE(player.card(), "Stuck? Ask for a hint");
        player.press(Qt::Key_H, {}, 3);
        player.press(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(player.card(), "You’re ready", patience);

        player.press(Qt::Key_Return);
        QVERIFY(!tutorial::isTutorial(player.game()));
        QCOMPARE(player.game().level, Level::Easy);
        QCOMPARE(player.session().autosave.store().shelf(player.game().id).size(), 0U);
    }

    void theLessonNeedsNoCursorKeyOrModeButForItsSearch()
    {
        Player player;
        launchAsNewcomer(player);
        player.click("Teach me");
        player.type(inRow, 9);
        for (const Qt::Key key : {Qt::Key_8, Qt::Key_4, Qt::Key_8})
            player.press(key);
        QCOMPARE(player.game().position.enteredCells(), (CellSet{inRow, inColumn, inBox}));
        player.type(onlyPlace, 8);
        for (const Qt::Key key : {Qt::Key_6, Qt::Key_9, Qt::Key_6})
            player.press(key);
        QCOMPARE(player.card(), "Check your work");
    }

    void aDoubleClickHitsNoButtonThatHasJustAppeared()
    {
        Player player;
        launchAsNewcomer(player);
        player.click("Teach me");
        QAbstractButton* skip = player.button("Skip the lesson");
        QTest::mouseDClick(skip, Qt::LeftButton);
        QTest::mouseRelease(skip, Qt::LeftButton);
        QVERIFY(player.isIn(Activity::Kind::Tutorial));
    }

    void aNewcomerCanStartSmall()
    {
        Player player;
        launchAsNewcomer(player);
        player.click("Start with a small puzzle");
        QCOMPARE(player.game().givens.layout().side(), 4);
        QCOMPARE(player.session().settings.get().liveFlags, LiveFlags::Clashes);
    }

    void theWelcomeOutlastsAClash()
    {
        Player player;
        launchAsNewcomer(player);
        const Grid givens = player.game().givens;
        const Cell cell = givens.blankCells().first();
        player.type(cell, (givens.layout().digits() - legalDigits(givens, cell)).first().value());
        QCOMPARE(player.card(), "Welcome to Ninefold");
        player.type(cell, legalDigits(givens, cell).first().value());
        QCOMPARE(player.activity(), Activity::Kind::Play);
    }

    void aFinishedLessonStaysSoAndItsBoardBecomesAGame()
    {
        Player player;
        launchAsNewcomer(player);
        player.click("Teach me");
        clickThroughLesson(player);
        player.relaunch();
        QCOMPARE(player.card(), "You’re ready");
        player.typeAll(solve(player.game().givens).solution);
        QVERIFY(player.game().win && player.game().origin == Origin::Generated);
    }

    void anEarlyMistakeSkipsNoTask()
    {
        Player player;
        launchAsNewcomer(player);
        player.click("Teach me");
        player.type(Cell::at(6, 2), 8);
        QCOMPARE(player.card(), "The 8 does not go there");
        player.press(Qt::Key_X);
        player.type(inRow, 9);
        QCOMPARE(player.card(), "Small digits are only notes");
        QVERIFY(player.game().moves.empty());
        player.press(Qt::Key_Z);
        reachTheMistake(player);
        QCOMPARE(player.card(), "Now make a mistake");
    }

    void theLessonByMouse()
    {
        Player player;
        launchAsNewcomer(player);
        player.click("Teach me");
        clickThroughLesson(player);
        player.click("Play a puzzle");
        QCOMPARE(player.game().origin, Origin::Generated);

        QVERIFY(player.session().autosave.store().encounters().empty());
        player.click("learnPageButton");
        QVERIFY(player.button("twoMinuteLesson")->accessibleName().endsWith("Done"));
        player.click("todayPageButton");
        QVERIFY(player.button("nextLesson")->accessibleName().endsWith("Full House"));
    }

    void takenFromLearnItLeadsOnIntoTheCourse()
    {
        Player player;
        player.click("learnPageButton");
        player.click("twoMinuteLesson");
        clickThroughLesson(player);
        player.press(Qt::Key_Return);
        QCOMPARE(player.activity(), Activity::Kind::Example);
        QCOMPARE(player.game().practiced, Technique::FullHouse);
    }

    void theOwnGameComesBackAfterTheLesson()
    {
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        const GameId own = player.game().id;
        player.press(Qt::Key_F1);
        player.activate();
        player.click("Two-minute lesson");
        player.activate();
        player.type(inRow, 9);
        player.click("Skip the lesson");
        QCOMPARE(player.game().id, own);

        player.choose("lesson");
        player.type(inRow, 9);
        player.relaunch();
        QCOMPARE(player.game().id, own);
        QVERIFY(player.session().autosave.store().shelf(own).empty());
    }

    void theOwnGameComesBackAfterPracticeAndThenTheLesson()
    {
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        const GameId own = player.game().id;
        startExercise(player.session(), Exercise::Practice, Technique::XWing);
        player.settle();
        player.choose("lesson");
        player.click("Skip the lesson");
        QCOMPARE(player.game().id, own);
    }

    void aNewcomerWhoQuitsInTheLessonGoesOnWithIt()
    {
        Player player;
        launchAsNewcomer(player);
        player.click("Teach me");
        player.type(inRow, 9);
        player.relaunch();
        QCOMPARE(player.card(), "So does every column");
        player.click("Skip the lesson");
        QCOMPARE(player.game().origin, Origin::Generated);
    }

    void relaxedIsOneChoice()
    {
        Player player;
        launchAsNewcomer(player);
        player.click("Relaxed");
        QVERIFY(player.button("Teach me"));
        for (int game = 0; game < 2; ++game) {
            const Grid givens = player.game().givens;
            const Cell cell = givens.blankCells().first();
            QCOMPARE(player.scene().position.marks[cell].notes, legalDigits(givens, cell));
            player.type(cell,
                        (givens.layout().digits() - legalDigits(givens, cell)).first().value());
            QCOMPARE(player.scene().flagged, CellSet{cell});
            player.press(Qt::Key_N, Qt::ControlModifier);
        }
    }

    void theLessonTeachesNotesEvenToARelaxedPlayer()
    {
        Player player;
        launchAsNewcomer(player);
        player.click("Relaxed");
        player.click("Teach me");
        player.press(Qt::Key_F, Qt::ShiftModifier);
        reachTheMistake(player);
        QCOMPARE(player.card(), "Now make a mistake");
        player.click("Skip the lesson");
        QVERIFY(player.session().document.hasAutoNotes());
    }

    void rightDigitsElsewhereLeaveTheLessonTrue()
    {
        Player player;
        player.choose("lesson");
        reachTheMistake(player);
        const Grid solution = solve(tutorial::puzzle()).solution;
        int cellsAskedFor = 0;
        // Filling the very cell that is asked for is the hardest case.
        for (; player.card() == "Now make a mistake"; ++cellsAskedFor) {
            const Cell cell = player.scene().shaded.first();
            const Digit right = solution[cell].value();
            const DigitSet wrong = legalDigits(player.digits(), cell).without(right);
            QVERIFY(wrong.isSingle());
            QVERIFY(
                player.text("cardBody").contains(QString("the %1 in").arg(wrong.first().value())));
            player.type(cell, right.value());
        }
        QCOMPARE_GT(cellsAskedFor, 3);
        QCOMPARE(player.card(), "Stuck? Ask for a hint");
    }
};

QTEST_MAIN(WelcomeTest)

} // namespace welcome_test

#include "welcome_test.moc"
