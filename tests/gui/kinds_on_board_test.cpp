#include "game/sums.h"
#include "gui/panel/card.h"
#include "gui/panel/side_panel.h"
#include "gui/player.h"
#include "storage/days.h"
#include "support/cages.h"

#include <QAbstractItemModelTester>
#include <QPushButton>

namespace kinds_on_board_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

void open(Player& player, const LayoutPlan& plan)
{
    player.session().games.play(newGame({Grid(*Layout::make(plan))}, Origin::Brought, today()));
    player.settle();
    player.press(Qt::Key_Escape);
}

/// 20 in the first three cells of the top row, and 9 in the next two.
LayoutPlan twoCages()
{
    return {.clues = test::cageClues(
                {{blockAt(Cell(), {3, 1}), 20}, {blockAt(Cell::at(0, 3), {2, 1}), 9}})};
}

QStringList spokenCard(const Player& player)
{
    return player.window().findChild<Card*>("card")->accessibleName().split('\n',
                                                                            Qt::SkipEmptyParts);
}

} // namespace

class KindsOnBoardTest : public QObject {
    Q_OBJECT

private slots:
    void everySizeIsPlayedInASmallWindow()
    {
        Player player;
        const QAbstractItemModelTester tester(&player.view().board());
        player.window().resize(640, 520);
        for (const int side : {16, 4, 12, 6}) {
            open(player, {.side = side});
            QCOMPARE(player.text("title"), QString("%1 × %1").arg(side));
            QCOMPARE(player.view().cursorCell(), Cell());
            player.press(Qt::Key_Left);
            player.press(Qt::Key_Up);
            player.click(QString("digit") + Digit(side).symbol());
            QCOMPARE(player.digits()[Cell::at(side - 1, side - 1)], Digit(side));

            int keys = 0;
            for (const auto* key :
                 player.window().findChild<SidePanel*>()->findChildren<QPushButton*>()) {
                if (!key->isVisible() || !key->objectName().startsWith("digit"))
                    continue;
                ++keys;
                QVERIFY(key->width() >= 24 && key->height() >= 24);
                QCOMPARE(key->visibleRegion().boundingRect(), key->rect());
            }
            QCOMPARE(keys, side);
        }
        player.press(Qt::Key_7);
        QCOMPARE(player.card(), "This puzzle has no 7");
    }

    void lettersAreDigitsOnlyOnLargeBoards()
    {
        Player player;
        open(player, {.side = 16});
        player.press(Qt::Key_X);
        player.press(Qt::Key_F);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_C, Qt::ShiftModifier);
        player.press(Qt::Key_G, Qt::ShiftModifier);
        QCOMPARE(player.digits()[Cell()], Digit(15));
        QCOMPARE(player.view().currentIndex().data(Qt::AccessibleTextRole),
                 "row 1, column 2, empty, notes C G");
        player.press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(player.view().selectedCells().size(), 256);

        player.paste(referencePuzzle);
        player.press(Qt::Key_A);
        QVERIFY(player.game().moves.empty() && player.card().isEmpty());
    }

    void aBoardWrittenFromZeroIsPlayedFromZero()
    {
        Player player(hexadecimalPuzzle().c_str());
        const auto spoken = [&](int column) {
            return player.view().board().index(0, column).data(Qt::AccessibleTextRole).toString();
        };
        QVERIFY2(player.text("cardBody").contains("0 to 9 and A to F"), qPrintable(player.card()));
        player.press(Qt::Key_Escape);
        QCOMPARE(spoken(15), "row 1, column 16, given F");
        player.goTo(Cell());
        player.press(Qt::Key_0, Qt::ShiftModifier);
        player.press(Qt::Key_A, Qt::ShiftModifier);
        player.press(Qt::Key_G, Qt::ShiftModifier);
        player.press(Qt::Key_9, Qt::ControlModifier | Qt::ShiftModifier);
        player.relaunch();
        QCOMPARE(spoken(0), "row 1, column 1, empty, notes 0 A, color 9");

        player.press(Qt::Key_H, {}, 3);
        QTRY_VERIFY_WITH_TIMEOUT(player.text("cardBody").contains("Put 0 in row 1"), patience);
        const auto* zero =
            player.window().findChild<SidePanel*>()->findChild<QPushButton*>("digit1");
        QCOMPARE(zero->accessibleName(), "0");
        player.goTo(Cell());
        player.press(Qt::Key_0);
        QVERIFY(player.game().win);
    }

    void theCardListsTheSetsOfTheCursorsCage()
    {
        Player player;
        open(player, twoCages());
        QCOMPARE(player.text("title"), "Killer");
        QCOMPARE(player.scene().emphasized, blockAt(Cell(), {3, 1}));
        QCOMPARE(spokenCard(player),
                 (QStringList{"20 in 3 cells", "3 8 9", "4 7 9", "5 6 9", "5 7 8",
                              "To strike a set, click it or press K."}));
        player.type(Cell::at(1, 0), 9);
        QVERIFY(player.card().isEmpty());
        player.type(Cell(), 7);
        QCOMPARE(player.text("cardCounter"), "13 to go");
        QCOMPARE(spokenCard(player).mid(1, 4),
                 (QStringList{"not 3 8 9", "not 4 7 9", "not 5 6 9", "5 7 8"}));
        QCOMPARE(player.view().currentIndex().data(Qt::AccessibleTextRole),
                 "row 1, column 1, entered 7, cage of 20 in 3 cells from row 1, column 1");

        player.press(Qt::Key_P);
        QVERIFY(player.scene().position.layout().cages().empty());
    }

    void aSelectionShowsItsSum()
    {
        Player player;
        open(player, twoCages());
        player.press(Qt::Key_Right, Qt::ShiftModifier, 3);
        QCOMPARE(player.card(), "Sum: 20 + 1 empty cell");
        player.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(player.card(), "Sum: 29");

        // The rest of a cage is its sum less the digits outside the selection.
        player.type(Cell(), 7);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(player.card(), "Sum: 13");
    }

    void aSetNeedsADifferentCellForEachDigit()
    {
        // Each of 3, 8 and 9 fits somewhere, but 8 and 9 only in the same cell.
        Grid grid(*Layout::make(twoCages()));
        for (const auto& [row, column, digit] :
             {std::tuple{3, 0, 8}, {6, 0, 9}, {4, 1, 9}, {7, 1, 8}})
            grid.set(Cell::at(row, column), Digit(digit));
        for (const CageSet& set : setsOf({grid}, grid.layout().cages().front()).all)
            QCOMPARE(set.isPossible, !set.digits.contains(Digit(3)));
    }

    void aScreenReaderHearsOfFurtherHouses()
    {
        Player player;
        open(player, {.clues = {{ClueKind::FallingDiagonal}, {ClueKind::Windows}}});
        player.goTo(Cell::at(1, 1));
        QCOMPARE(player.view().currentIndex().data(Qt::AccessibleTextRole),
                 "row 2, column 2, empty, the diagonal from the top left, window 1");
    }

    void theRulesNeverHideTheSetsOfACage()
    {
        Player player;
        player.session().imports.play(Puzzle(Grid(*Layout::make(twoCages()))));
        QCOMPARE(player.card(), "How to play Killer");
        QCOMPARE(spokenCard(player).first(), "20 in 3 cells");
        QVERIFY(player.window().findChild<Card*>("card")->isVisible());

        player.window().resize(1100, 716);
        player.settle();
        layOut();
        for (const Card* card : player.window().findChildren<Card*>())
            QVERIFY(card->isHidden() || card->height() >= card->sizeHint().height());
        player.press(Qt::Key_Escape);
        QCOMPARE(player.card(), "20 in 3 cells");
        player.click("Rules");
        QCOMPARE(player.card(), "How to play Killer");
        QVERIFY(player.window().findChild<Card*>("card")->isVisible());
    }
};

QTEST_MAIN(KindsOnBoardTest)

} // namespace kinds_on_board_test

#include "kinds_on_board_test.moc"
