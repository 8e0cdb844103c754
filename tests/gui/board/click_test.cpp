#include "gui/player.h"

#include <QApplication>
#include <QPushButton>
#include <QWindow>

namespace click_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

// In the reference puzzle. The first can only hold 7, and the second 6 or 7.
constexpr Cell first = Cell::at(0, 0);
constexpr Cell second = Cell::at(0, 1);

DigitSet notesIn(const Player& player, Cell cell)
{
    return player.scene().position.marks[cell].allNotes();
}

/// Where the note lies in the window. Events sent to the window pass through Qt's own handling of
/// double clicks and context menus.
QPoint placeOf(const Player& player, Cell cell, int digit)
{
    const QPointF place = player.view().boardGeometry().noteRect({cell, Digit(digit)}).center();
    return player.view().viewport()->mapTo(&player.window(), place.toPoint());
}

void clickNote(Player& player, Cell cell, int digit, Qt::MouseButton button = Qt::LeftButton)
{
    QTest::mouseClick(player.window().windowHandle(), button, {}, placeOf(player, cell, digit));
}

void doubleClick(Player& player, Cell cell, int digit)
{
    QTest::mouseDClick(player.window().windowHandle(), Qt::LeftButton, {},
                       placeOf(player, cell, digit));
}

void clickInPicker(const QString& name)
{
    for (auto* button : QApplication::activePopupWidget()->findChildren<QPushButton*>()) {
        if (button->objectName() == name || button->text() == name)
            QTest::mouseClick(button, Qt::LeftButton);
    }
}

/// Whether the board looks different with the mouse over the note's place.
bool previews(Player& player, Cell cell, int digit)
{
    QWindow* window = player.window().windowHandle();
    QTest::mouseMove(window, placeOf(player, Cell::at(8, 8), 5));
    const QImage before = player.view().grab().toImage();
    QTest::mouseMove(window, placeOf(player, cell, digit));
    return player.view().grab().toImage() != before;
}

} // namespace

class ClickTest : public QObject {
    Q_OBJECT

private slots:
    void anotherClickOnTheSelectedCellWritesNothing()
    {
        Player player(referencePuzzle);
        for (const int digit : {5, 5, 1, 7})
            clickNote(player, second, digit);
        QCOMPARE(player.view().cursorCell(), second);
        QVERIFY(player.game().moves.empty());
        QVERIFY(!previews(player, second, 5));
    }

    void aClickRemovesANoteThatIsShown()
    {
        Player player(referencePuzzle);
        player.type(second, 6, Qt::ControlModifier);
        player.type(second, 7, Qt::ControlModifier);
        QVERIFY(previews(player, second, 7));
        clickNote(player, second, 7);
        QCOMPARE(notesIn(player, second), DigitSet{Digit(6)});
        QVERIFY(!previews(player, second, 7));
        clickNote(player, second, 7);
        QCOMPARE(notesIn(player, second), DigitSet{Digit(6)});
    }

    void inNoteModeAClickOnItsPlaceTogglesANote()
    {
        Player player(referencePuzzle);
        player.click("Note");
        QVERIFY(!previews(player, second, 7));
        clickNote(player, second, 7);
        QVERIFY(player.game().moves.empty());
        QVERIFY(previews(player, second, 7));
        for (const int digit : {7, 6, 3, 7})
            clickNote(player, second, digit);
        QCOMPARE(notesIn(player, second), (DigitSet{Digit(3), Digit(6)}));

        // Neither a drag nor the click that ends a pause writes one.
        QWindow* window = player.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, placeOf(player, second, 5));
        QTest::mouseMove(window, placeOf(player, first, 5));
        QTest::mouseRelease(window, Qt::LeftButton, {}, placeOf(player, second, 5));
        QCOMPARE(player.view().selectedCells(), (CellSet{first, second}));
        player.press(Qt::Key_Escape);
        player.goTo(second);
        player.press(Qt::Key_P);
        clickNote(player, second, 5);
        QCOMPARE(player.game().moves.size(), 4U);
    }

    void aClickThatSelectsRemovesNoAutoNote()
    {
        Player player(sparsePuzzle);
        player.click(first);
        player.paste(referencePuzzle);
        player.click("autoNotes");
        // A new game's cursor is in the first cell, but the player did not put it there.
        clickNote(player, first, 7);
        clickNote(player, second, 7);
        player.click(first, Qt::ControlModifier);
        clickNote(player, first, 7);
        player.press(Qt::Key_Tab);
        clickNote(player, first, 7);
        QVERIFY(player.game().moves.empty());

        clickNote(player, second, 7);
        clickNote(player, second, 7);
        QCOMPARE(notesIn(player, second), DigitSet{Digit(6)});
        clickNote(player, second, 6);
        QCOMPARE(player.digits()[second], Digit(6));
    }

    void aDoubleClickLeavesNoNoteBehind()
    {
        for (const char* mode : {"Digit", "Note"}) {
            Player player(referencePuzzle);
            player.click(mode);
            player.click(second);
            doubleClick(player, second, 5);
            QCOMPARE(player.game().movesMade, 0U);
            player.click(first);
            doubleClick(player, first, 5);
            QCOMPARE(player.digits()[first], Digit(7));
            QCOMPARE(player.game().movesMade, 1U);
        }
    }

    void aDoubleClickPlacesALoneCandidate()
    {
        Player player(referencePuzzle);
        player.click("autoNotes");
        doubleClick(player, second, 7);
        doubleClick(player, second, 7);
        QCOMPARE(player.game().movesMade, 0U);

        player.type(first, 7);
        doubleClick(player, second, 1);
        QCOMPARE(player.digits()[second], Digit(6));
        // In the selected cell, the first click lands on the note itself.
        player.press(Qt::Key_Z, Qt::ControlModifier);
        doubleClick(player, second, 6);
        QCOMPARE(player.digits()[second], Digit(6));
        QCOMPARE(player.game().movesMade, 2U);
    }

    void aRightClickOpensAPickerAtTheCell()
    {
        Player player(referencePuzzle);
        clickNote(player, second, 5, Qt::RightButton);
        QVERIFY(QApplication::activePopupWidget());
        const QPoint cell = player.view().viewport()->mapToGlobal(player.centerOf(second));
        const QRect picker = QApplication::activePopupWidget()->geometry();
        QVERIFY(!picker.contains(cell) && picker.adjusted(-60, 0, 60, 0).contains(cell));
        for (const char* button : {"Note", "digit6", "digit7"})
            clickInPicker(button);
        QCOMPARE(notesIn(player, second), (DigitSet{Digit(6), Digit(7)}));
        clickInPicker("Digit");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_6);
        QCOMPARE(player.digits()[second], Digit(6));
        QVERIFY(!QApplication::activePopupWidget());
    }
};

QTEST_MAIN(ClickTest)

} // namespace click_test

#include "click_test.moc"
