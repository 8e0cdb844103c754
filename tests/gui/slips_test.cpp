#include "gui/player.h"

namespace slips_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

/// Their digits are 7 and 6, and they see each other.
const Cell first = Cell::at(0, 0);
const Cell second = Cell::at(0, 1);

const CellMarks& marksAt(const Player& player, Cell cell)
{
    return player.game().position.marks[cell];
}

DigitSet digitsOf(std::initializer_list<int> values)
{
    DigitSet digits;
    for (const int value : values)
        digits.insert(Digit(value));
    return digits;
}

void useCenterMarks(Player& player)
{
    player.session().settings.set(&Preferences::noteStyle, NoteStyle::CornerAndCenter);
}

} // namespace

/// What becomes of a wrong key, and of the work around it.
class SlipsTest : public QObject {
    Q_OBJECT

private slots:
    void anErasedDigitGivesBackTheNotesThatItCleared()
    {
        Player player(referencePuzzle);
        useCenterMarks(player);
        player.type(second, 6, Qt::ControlModifier);
        player.type(second, 7, Qt::ShiftModifier);
        player.type(first, 6);
        QVERIFY(marksAt(player, second).notes.empty());
        player.type(Cell::at(8, 8), 5);
        player.type(first, 7);
        QCOMPARE(marksAt(player, second).allNotes(), digitsOf({6}));
        player.press(Qt::Key_Delete);
        QCOMPARE(marksAt(player, second).notes, digitsOf({6}));
        QCOMPARE(marksAt(player, second).cornerNotes, digitsOf({7}));
    }

    void notesThatWereErasedSinceStayAway()
    {
        Player player(referencePuzzle);
        for (const int digit : {6, 7})
            player.type(first, digit, Qt::ShiftModifier);
        player.type(second, 7);
        player.goTo(first);
        player.press(Qt::Key_Delete);
        player.type(second, 7);
        QVERIFY(marksAt(player, first).allNotes().empty());
    }

    void aModifierErasesWhatItWrites()
    {
        Player player(referencePuzzle);
        useCenterMarks(player);
        player.type(first, 7, Qt::ControlModifier);
        player.type(first, 6, Qt::ShiftModifier);
        player.type(first, 1, Qt::ControlModifier | Qt::ShiftModifier);
        player.press(Qt::Key_Delete, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(marksAt(player, first).colors.empty());
        player.press(Qt::Key_Delete, Qt::ShiftModifier);
        QCOMPARE(marksAt(player, first).allNotes(), digitsOf({7}));
        player.type(first, 6, Qt::ShiftModifier);
        player.press(Qt::Key_Backspace, Qt::ControlModifier);
        QCOMPARE(marksAt(player, first).allNotes(), digitsOf({6}));
    }

    void checkFindsCenterMarksThatLeaveOutTheDigit()
    {
        Player player(referencePuzzle);
        for (const int digit : {1, 7})
            player.type(second, digit, Qt::ControlModifier);
        // Notes in fixed places may well be only some of the candidates.
        player.press(Qt::Key_Return);
        QCOMPARE(player.card(), "All right so far");
        useCenterMarks(player);
        player.goTo(first);
        player.press(Qt::Key_Return);
        QCOMPARE(player.card(), "A note is missing");
        player.click("Show me where");
        QCOMPARE(player.view().cursorCell(), second);
    }

    void theCursorGoesToTheDigitThatCheckErases()
    {
        Player player(referencePuzzle);
        player.type(first, 1);
        player.type(second, 6);
        player.press(Qt::Key_Return);
        player.click("Erase it");
        QCOMPARE(player.view().cursorCell(), first);
    }

    void goingBackOffersTheMovesThatItUndid()
    {
        Player player(referencePuzzle);
        player.type(first, 1);
        player.type(second, 6);
        const Position played = player.game().position;
        player.press(Qt::Key_Return);
        player.click("Go back to before the mistake");
        QCOMPARE(player.card(), "2 moves were undone");
        player.click("Put them back");
        QCOMPARE(player.game().position, played);
    }

    void aHintStaysWhenItsDigitGoesIntoACrossedCell()
    {
        Player player(referencePuzzle);
        for (int step = 0; step < 40; ++step) {
            player.press(Qt::Key_H);
            QTRY_COMPARE_WITH_TIMEOUT(player.activity(), Activity::Kind::Hinting, patience);
            player.press(Qt::Key_H);
            const std::vector<Mark> marks = player.display().frame.value().drawing.marks;
            if (const auto cross = std::ranges::find(marks, Role::Blocked, &Mark::role);
                cross != marks.end()) {
                player.click(cross->candidate.cell);
                player.type(cross->candidate.cell, cross->candidate.digit.value());
                QCOMPARE(player.card(), "Not there");
                QCOMPARE(player.activity(), Activity::Kind::Hinting);
                return;
            }
            player.press(Qt::Key_Return);
        }
        QFAIL("No hint crossed a cell");
    }
};

QTEST_MAIN(SlipsTest)

} // namespace slips_test

#include "slips_test.moc"
