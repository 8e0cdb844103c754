#include "generator/generator.h"
#include "gui/panel/chip_grid.h"
#include "gui/player.h"
#include "gui/window_rules.h"
#include "storage/days.h"
#include "support/cages.h"
#include "text/names.h"

#include <QAbstractButton>
#include <QApplication>

namespace sets_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

void open(Player& player, const Grid& givens)
{
    player.session().games.play(newGame({givens}, Origin::Brought, today()));
    player.settle();
    player.press(Qt::Key_Escape);
    layOut();
}

/// One cage, at the start of the top row.
Grid cageOf(int sum, int cells, int side = 9)
{
    return Grid(*Layout::make(
        {.side = side, .clues = test::cageClues({{blockAt(Cell(), {cells, 1}), sum}})}));
}

/// As a screen reader hears them.
QStringList sets(const Player& player)
{
    QStringList names;
    for (const ChipGrid* grid : player.window().findChildren<ChipGrid*>()) {
        for (const auto* chip : grid->findChildren<QAbstractButton*>()) {
            if (chip->isVisible())
                names << chip->accessibleName();
        }
    }
    return names;
}

QString notesOfFirstCell(const Player& player)
{
    return Names::spelled(player.game().givens.layout(),
                          player.scene().position.marks[Cell()].notes);
}

} // namespace

class SetsTest : public QObject {
    Q_OBJECT

private slots:
    void theCardFollowsNotes()
    {
        Player player;
        open(player, cageOf(10, 2));
        player.press(Qt::Key_Right, Qt::ShiftModifier);
        player.press(Qt::Key_1, Qt::ShiftModifier);
        QCOMPARE(player.text("cardBody"), "Your notes make no set yet.");
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_8, Qt::Key_9})
            player.press(key, Qt::ShiftModifier);
        QCOMPARE(sets(player), (QStringList{"1 9", "2 8", "not 3 7", "not 4 6"}));

        player.press(Qt::Key_F, Qt::ShiftModifier);
        player.press(Qt::Key_3, Qt::ShiftModifier);
        QCOMPARE(sets(player), (QStringList{"1 9", "2 8", "not 3 7", "4 6"}));
        player.press(Qt::Key_5, Qt::ShiftModifier);
        QVERIFY(player.text("cardBody").contains("in no set"));
    }

    void aWholeRowSaysWhatItsOtherCellsMake()
    {
        Player player;
        open(player, cageOf(10, 2));
        player.press(Qt::Key_Right, Qt::ShiftModifier, 7);
        QCOMPARE(player.text("cardBody"), "Only whole cages and digits are added up.");
        player.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(player.text("cardBody"), "All of them make 45, which leaves 35.");
    }

    void aClickStrikesASetInOneUndoStep()
    {
        Player player;
        open(player, cageOf(10, 2));
        player.press(Qt::Key_F);
        player.click("2 8");
        const QStringList struck{"1 9", "2 8, struck", "3 7", "4 6"};
        QCOMPARE(sets(player), struck);
        QCOMPARE(notesOfFirstCell(player), "1 3 4 6 7 9");
        QVERIFY(player.view().hasFocus());

        player.relaunch();
        QCOMPARE(sets(player), struck);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(sets(player).at(1), "2 8");
        QCOMPARE(notesOfFirstCell(player), "1 2 3 4 6 7 8 9");
    }

    void theKeyboardStrikesAndBringsBack()
    {
        Player player;
        open(player, cageOf(10, 2));
        player.press(Qt::Key_F, Qt::ShiftModifier);
        player.press(Qt::Key_K);
        player.press(Qt::Key_Space);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "1 9, struck");
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Return);
        QCOMPARE(notesOfFirstCell(player), "2 3 7 8");
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Return);
        QCOMPARE(sets(player), (QStringList{"1 9", "2 8", "3 7", "4 6, struck"}));
        player.press(Qt::Key_K);
        QVERIFY(player.view().hasFocus());

        // The sets are one stop for Tab, and leave the board its keys.
        player.press(Qt::Key_K);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Tab);
        QVERIFY(!qobject_cast<ChipGrid*>(QApplication::focusWidget()->parent()));
        player.press(Qt::Key_Tab, Qt::ShiftModifier);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "2 8");
        player.press(Qt::Key_2);
        QCOMPARE(player.digits()[Cell()], Digit(2));
        player.press(Qt::Key_Escape);
        QVERIFY(player.view().hasFocus());

        player.press(Qt::Key_K);
        player.press(Qt::Key_P);
        QCOMPARE(faultIn(player), "");
    }

    void aReplayShowsTheStroke()
    {
        Player player;
        open(player, cageOf(10, 2));
        player.click("3 7");
        player.press(Qt::Key_R, Qt::ControlModifier);
        player.press(Qt::Key_End);
        QCOMPARE(player.text("cardBody"), "Set 3 7 struck in the cage at row 1, column 1.");
        QCOMPARE(player.scene().shaded, blockAt(Cell(), {2, 1}));
        QCOMPARE(sets(player).at(2), "3 7, struck");
        QVERIFY(!player.button("3 7")->isEnabled());
    }

    void checkAndHintFindTheTrueSetStruck()
    {
        const auto [givens, solution] = *generatePuzzle(
            handsomeRequest(Level::Medium, PuzzleKind{6}.with(Rule::Killer)), Seed{3});
        DigitSet truth;
        for (const Cell cell : givens.layout().cageOf(Cell())->cells)
            truth.insert(solution.digitAt(cell));
        const QString name = Names::spelled(givens.layout(), truth);
        Player player;
        open(player, givens);
        player.press(Qt::Key_F, Qt::ShiftModifier);
        player.click(name);
        player.goTo(Cell::at(5, 5));
        player.press(Qt::Key_Return);
        QCOMPARE(player.card(), "A set is missing");
        player.click("Show me where");
        QTRY_COMPARE_WITH_TIMEOUT(player.card(), "First, a mistake", patience);
        player.press(Qt::Key_H, {}, 2);
        QVERIFY2(player.text("cardBody").contains("the set " + QString(name).replace(' ', '+')),
                 qPrintable(player.text("cardBody")));
        player.press(Qt::Key_Return);
        QVERIFY(player.game().position.struckSets.empty());
        QVERIFY(sets(player).contains(name));
    }

    void aLongListWaitsForNotes()
    {
        Player player;
        open(player, cageOf(34, 4, 16));
        QVERIFY(sets(player).empty());
        QVERIFY(player.text("cardBody").startsWith("86 set"));
        player.type(Cell(), 9);
        QCOMPARE(sets(player).size(), 22);
        player.click("1 8 9 G");
        player.press(Qt::Key_Delete);
        QCOMPARE(sets(player), QStringList{"1 8 9 G, struck"});
    }
};

QTEST_MAIN(SetsTest)

} // namespace sets_test

#include "sets_test.moc"
