#include "gui/player.h"

#include <QWindow>

namespace selecting_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

// In the reference puzzle. The first can only hold 7, and the second 6 or 7.
constexpr Cell first = Cell::at(0, 0);
constexpr Cell second = Cell::at(0, 1);
constexpr auto controlShift = Qt::ControlModifier | Qt::ShiftModifier;

void doubleClick(Player& player, Cell cell, Qt::KeyboardModifiers modifiers = {})
{
    QTest::mouseDClick(player.window().windowHandle(), Qt::LeftButton, modifiers,
                       player.view().viewport()->mapTo(&player.window(), player.centerOf(cell)));
}

} // namespace

class SelectingTest : public QObject {
    Q_OBJECT

private slots:
    void aDoubleClickSelectsADigitAndCtrlAddsAnother()
    {
        Player player(referencePuzzle);
        const CellSet fives = player.digits().cellsWith(Digit(5));
        const CellSet nines = player.digits().cellsWith(Digit(9));
        doubleClick(player, fives.first());
        QCOMPARE(player.view().selectedCells(), fives);
        doubleClick(player, nines.first(), Qt::ControlModifier);
        QCOMPARE(player.view().selectedCells(), fives | nines);

        player.press(Qt::Key_4, controlShift);
        for (const Cell cell : fives | nines)
            QCOMPARE(player.game().position.marks[cell].colors, ColorSet{Color(4)});
    }

    void inColorModeAColorComesBeforeALoneCandidate()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_V);
        player.type(second, 3);
        player.type(first, 3);
        doubleClick(player, first);
        QCOMPARE(player.view().selectedCells(), (CellSet{first, second}));
        QVERIFY(!player.digits()[first]);
        player.press(Qt::Key_Z);
        doubleClick(player, first);
        QCOMPARE(player.digits()[first], Digit(7));
    }

    void theKeyGoesByTheNotesThatAreShown()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_A, controlShift);
        QCOMPARE(player.card(), "Nothing to match");

        player.click("autoNotes");
        player.press(Qt::Key_A, controlShift);
        const CellSet sevens = cellsNoting(player.scene().position, Digit(7));
        QVERIFY(sevens.contains(second));
        QCOMPARE(player.view().selectedCells(), sevens);
        QCOMPARE(player.view().cursorCell(), first);
        QCOMPARE(player.card(), QString("%1 cells selected").arg(sevens.size()));
    }
};

QTEST_MAIN(SelectingTest)

} // namespace selecting_test

#include "selecting_test.moc"
