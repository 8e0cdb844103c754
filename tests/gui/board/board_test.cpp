#include "gui/appearance.h"
#include "gui/player.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace board_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

// In the reference puzzle, where the solution's first row begins 7 6 9 2.
constexpr Cell first = Cell::at(0, 0);
constexpr Cell second = Cell::at(0, 1);
constexpr Cell given = Cell::at(0, 2);

class SelectionSpy : public QStyledItemDelegate {
public:
    void paint(QPainter*, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        selected.assign(BoardModel::cellOf(index), option.state.testFlag(QStyle::State_Selected));
    }

    mutable CellSet selected;
};

DigitSet notesIn(const Player& player, Cell cell)
{
    return lookOf(player.scene(), cell).notes.all();
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void theModelGivesEachCellByRoles()
    {
        Player player(referencePuzzle);
        BoardModel& model = player.view().board();
        const QAbstractItemModelTester tester(&model);
        player.type(first, 7);
        player.type(second, 6, Qt::ControlModifier);

        const auto digitIn = [&](Cell cell) {
            return model.indexOf(cell).data(BoardModel::DigitRole).value<std::optional<Digit>>();
        };
        QCOMPARE(digitIn(first), Digit(7));
        QCOMPARE(digitIn(second), std::nullopt);
        QCOMPARE(digitIn(given), Digit(9));
        QCOMPARE(model.indexOf(first).data(BoardModel::GivenRole), false);
        QCOMPARE(model.indexOf(given).data(BoardModel::GivenRole), true);
        QCOMPARE(model.indexOf(second).data(BoardModel::NotesRole).value<CellNotes>().placed,
                 DigitSet{Digit(6)});
        QVERIFY(!model.setData(model.indexOf(second), 6));
    }

    void anyDelegateIsToldOfTheSelection()
    {
        SelectionSpy spy;
        BoardView view;
        view.setItemDelegate(&spy);
        QTest::keyClick(&view, Qt::Key_Right, Qt::ShiftModifier);
        view.grab();
        QCOMPARE(spy.selected, (CellSet{first, second}));
    }

    void cellsArePaintedInTheSymbolsOfTheirBoard()
    {
        const auto pictureOf = [](Symbols symbols, Digit digit) {
            Scene scene{.position = {Grid(*Layout::make({.side = 16, .symbols = symbols}))},
                        .noteStyle = NoteStyle::CornerAndCenter};
            scene.position.givens.set(first, digit);
            scene.position.marks[second].notes = {digit};
            BoardView view;
            view.resize(600, 600);
            view.board().setScene(scene);
            return view.grab().toImage();
        };
        QCOMPARE(pictureOf(Symbols::FromZero, Digit(16)), pictureOf(Symbols::FromOne, Digit(15)));
        QVERIFY(pictureOf(Symbols::FromZero, Digit(15)) != pictureOf(Symbols::FromOne, Digit(15)));
    }

    void autoNotesFollowTheDigitsAndStayEditable()
    {
        Player player(referencePuzzle);
        player.type(second, 1, Qt::ControlModifier);
        player.click("autoNotes");
        QCOMPARE(player.game().moves.size(), 1U);
        QCOMPARE(notesIn(player, second), (DigitSet{Digit(6), Digit(7)}));
        player.type(first, 7);
        QCOMPARE(notesIn(player, second), DigitSet{Digit(6)});
        player.press(Qt::Key_Delete);
        QCOMPARE(notesIn(player, second), (DigitSet{Digit(6), Digit(7)}));

        // A struck note stays struck while its digit comes and goes, and after a restart.
        player.type(second, 7, Qt::ControlModifier);
        player.type(first, 7);
        player.press(Qt::Key_Delete);
        player.relaunch();
        QCOMPARE(notesIn(player, second), DigitSet{Digit(6)});
        player.type(second, 7, Qt::ControlModifier);
        QCOMPARE(notesIn(player, second), (DigitSet{Digit(6), Digit(7)}));
        player.type(second, 9, Qt::ControlModifier);
        QCOMPARE(player.card(), "9 cannot go here");

        player.press(Qt::Key_F);
        QCOMPARE(player.card(), "Auto notes are on");

        player.press(Qt::Key_F, Qt::ShiftModifier);
        QCOMPARE(notesIn(player, second), DigitSet{Digit(1)});
        QVERIFY(notesIn(player, first).empty());
    }

    void aKeyThatDoesNothingSaysWhy()
    {
        Player player(referencePuzzle);
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_Delete}) {
            player.goTo(given);
            player.press(key);
            QCOMPARE(player.card(), "This digit is a given");
            player.goTo(first);
            QVERIFY(player.card().isEmpty());
        }
        player.type(first, 7);
        player.type(first, 6, Qt::ControlModifier);
        QCOMPARE(player.card(), "This cell already has a digit");
    }

    void theDigitThatAHintNamesLandsInItsCell()
    {
        Player player(referencePuzzle);
        player.goTo(given);
        player.press(Qt::Key_H, {}, 3);
        QTRY_VERIFY_WITH_TIMEOUT(player.isIn(Activity::Kind::Hinting), patience);
        const Cell cell = player.view().cursorCell();
        const QRectF rect = player.view().boardGeometry().cellRect(cell);
        QCOMPARE(player.view().grab().toImage().pixelColor(qRound(rect.center().x()),
                                                           qRound(rect.top())),
                 Theme::light().entry);
        const Digit digit = gridOf(referenceSolution).digitAt(cell);
        QVERIFY(player.text("cardBody")
                    .contains(QString("Put %1 in row %2, column %3")
                                  .arg(digit.value())
                                  .arg(cell.row() + 1)
                                  .arg(cell.column() + 1)));
        player.press(static_cast<Qt::Key>(Qt::Key_0 + digit.value()));
        QCOMPARE(player.scene().position.enteredCells(), CellSet{cell});
    }

    void onlyNineThatAgreeFinishADigit()
    {
        Player player(referencePuzzle);
        const auto* seven = player.window().findChild<QPushButton*>("digit7");
        for (const Cell cell : gridOf(referenceSolution).cellsWith(Digit(7)))
            player.type(cell, 7);
        QCOMPARE(seven->accessibleDescription(), "0 left");
        player.type(second, 7);
        QCOMPARE(seven->accessibleDescription(), "none left, but some clash");
    }

    void aWinIsShownInPlaceOfThePad()
    {
        Player player(referencePuzzle);
        player.typeAll(gridOf(referenceSolution));
        QCOMPARE(player.text("winTitle"), "Solved!");
        QCOMPARE(player.text("winTime"), clockText(player.game().win.value().time));
        QVERIFY(!player.window().findChild<QPushButton*>("digit7")->isVisible());

        player.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.text("winTitle").isEmpty());
        QVERIFY(player.window().findChild<QPushButton*>("digit7")->isVisible());
        player.press(Qt::Key_Y, Qt::ControlModifier);
        player.press(Qt::Key_Tab);
        QCOMPARE(qobject_cast<QPushButton*>(QApplication::focusWidget())->text(), "Next puzzle");
        player.click("Next puzzle");
        QVERIFY(player.game().givens != gridOf(referencePuzzle));
    }

    void theHeadingSaysWhatIsPlayed()
    {
        using namespace std::chrono;
        Player player;
        player.session().settings.set(&Preferences::expertMarks, true);
        QTRY_VERIFY_WITH_TIMEOUT(player.text("subtitle").startsWith("Difficulty 1."), patience);
        player.session().dealer.dealDaily({2020y / December / 25, DailySlot::Medium});
        player.settle();
        QCOMPARE(player.text("title"), "Daily Medium");
        QCOMPARE(player.text("subtitle"), "Fri 25 Dec");
    }
};

QTEST_MAIN(BoardTest)

} // namespace board_test

#include "board_test.moc"
