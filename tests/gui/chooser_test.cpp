#include "generator/dailies.h"
#include "gui/chooser/daily_picker.h"
#include "gui/chooser/level_list.h"
#include "gui/player.h"
#include "logic/grading.h"
#include "solver/solver.h"
#include "storage/days.h"
#include "text/names.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPushButton>

namespace chooser_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

constexpr auto control = Qt::ControlModifier;
constexpr Day christmas = std::chrono::year(2026) / 12 / 25;
constexpr std::chrono::days oneDay(1);

QWidget* openChooser(Player& player)
{
    player.press(Qt::Key_N, control | Qt::ShiftModifier);
    return player.activate();
}

void win(Player& player)
{
    player.activate();
    player.typeAll(solve(player.game().givens).solution);
}

void chooseByMouse(Player& player, PuzzleKind kind)
{
    openChooser(player);
    player.click(KindNames::of({.rules = kind.rules}));
    player.click(KindNames::size(kind.side));
    player.click("Play");
    player.activate();
}

PuzzleKind kindAtBoard(const Player& player)
{
    return player.game().givens.layout().kind();
}

} // namespace

class ChooserTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setToday(christmas); }

    void eachLevelIsDealtByKeyboardAndRepeatedByControlN()
    {
        Player player;
        for (const Level level : allLevels) {
            openChooser(player);
            player.press(Qt::Key_Down, {}, level == Level::Easy ? 0 : 1);
            player.press(Qt::Key_Return);
            player.activate();
            const Grid chosen = player.game().givens;
            QCOMPARE(levelOf(chosen), level);
            player.press(Qt::Key_N, control);
            QVERIFY(player.game().givens != chosen);
            QCOMPARE(levelOf(player.game().givens), level);
        }
    }

    void aLevelIsDealtByMouse()
    {
        Player player;
        player.click("newGame");
        const auto* list = player.activate()->findChild<LevelList*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(2)).center());
        player.click("Play");
        QCOMPARE(levelOf(player.game().givens), Level::Hard);
    }

    void everyKindIsIntroducedCheckedCopiedAndWon_data()
    {
        QTest::addColumn<PuzzleKind>("kind");
        for (const PuzzleKind kind : dealtKinds())
            QTest::newRow(qPrintable(KindNames::of(kind))) << kind;
    }

    void everyKindIsIntroducedCheckedCopiedAndWon()
    {
        QFETCH(const PuzzleKind, kind);
        Player player;
        chooseByMouse(player, kind);
        QCOMPARE(kindAtBoard(player), kind);
        QCOMPARE(player.card().startsWith("How to play"), kind != PuzzleKind());
        const Grid givens = player.game().givens;
        const GameId id = player.game().id;
        player.press(Qt::Key_C, control);
        player.press(Qt::Key_V, control);
        QCOMPARE(player.game().id, id);
        QVERIFY(player.card() != "No puzzle was loaded");

        const Cell cell = givens.blankCells().first();
        player.type(cell, solve(givens).solution.digitAt(cell).value() % kind.side + 1);
        player.press(Qt::Key_Return);
        QCOMPARE(player.scene().flagged, CellSet{cell});
        for (const bool fixesMistake : {true, false}) {
            const std::size_t made = player.game().movesMade;
            player.press(Qt::Key_H);
            player.press(Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(player.game().movesMade > made, patience);
            QCOMPARE(player.game().position == Position{givens}, fixesMistake);
        }
        win(player);
        QCOMPARE(player.text("winTitle"), "Solved with help");

        player.click("Next puzzle");
        QCOMPARE(kindAtBoard(player), kind);
        QVERIFY(player.game().givens != givens);
        QVERIFY(!player.card().startsWith("How to play"));
    }

    void arrowsChooseAKindThatControlNKeeps()
    {
        Player player;
        openChooser(player);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Return);
        player.relaunch();
        player.paste(referencePuzzle);
        player.press(Qt::Key_N, control);
        QCOMPARE(kindAtBoard(player), PuzzleKind().with(Rule::Killer));
        QCOMPARE(levelOf(player.game().givens), Level::Medium);
    }

    void onlySizesAndLevelsThatAKindHasAreOffered()
    {
        Player player;
        const auto* list = openChooser(player)->findChild<LevelList*>();
        player.press(Qt::Key_End);
        player.click("4 × 4");
        QCOMPARE(list->count(), 1);
        QCOMPARE(list->level(), Level::Easy);
        player.click("Windoku");
        QCOMPARE(list->level(), Level::Extreme);
        player.click("4 × 4");
        QCOMPARE(list->count(), 6);
    }

    void aMissedDayCanBePlayedButNotTomorrow()
    {
        Player player;
        player.press(Qt::Key_D, control);
        player.activate();
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().startedOn, christmas);
        QCOMPARE(player.game().origin, Origin::Daily);
        win(player);

        player.press(Qt::Key_D, control);
        player.activate();
        player.press(Qt::Key_Left);
        player.click("Play the Easy of 24 Dec");
        QCOMPARE(player.digits(), dailyPuzzle({christmas - oneDay})->givens);
        win(player);

        const QWidget* chooser = openChooser(player);
        QVERIFY(chooser->findChild<QLabel*>("streak")->text().startsWith("2 day"));
        const auto* calendar = chooser->findChild<DailyPicker*>();
        QVERIFY(calendar->isSolved({2026, 12, 24}) && !calendar->isSolved({2026, 12, 23}));
        QVERIFY(!chooser->findChild<QPushButton*>("later")->isEnabled());
        player.click("earlier");
        QCOMPARE(chooser->findChild<QLabel*>("month")->text(), "November 2026");
        player.click("Play the Easy of 25 Nov");
        QCOMPARE(player.game().startedOn, christmas - 30 * oneDay);
    }

    void itLeadsToTheShelfAndToEntry()
    {
        Player player(referencePuzzle);
        player.paste(fourSolutionPuzzle);
        openChooser(player);
        player.click("Unfinished (1)");
        QVERIFY(player.activate()->inherits("ninefold::ShelfDialog"));
        player.press(Qt::Key_Escape);
        player.activate();
        openChooser(player);
        player.click("Enter a puzzle…");
        QVERIFY(player.activate()->inherits("ninefold::EntryDialog"));
    }

    void inALargeFontItScrollsRatherThanClips()
    {
        Player player;
        const QFont usual = QApplication::font();
        QApplication::setFont(QFont(usual.family(), 20));
        const QWidget* chooser = openChooser(player);
        QApplication::processEvents();
        const auto* play = chooser->findChild<QPushButton*>("play");
        const auto* list = chooser->findChild<LevelList*>();
        QVERIFY(chooser->rect().contains(play->geometry()));
        QVERIFY(list->visualItemRect(list->item(0)).height() >= 2 * list->fontMetrics().height());
        QApplication::setFont(usual);
    }
};

QTEST_MAIN(ChooserTest)

} // namespace chooser_test

#include "chooser_test.moc"
