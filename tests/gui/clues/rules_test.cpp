#include "gui/appearance.h"
#include "gui/player.h"
#include "gui/window_rules.h"
#include "storage/days.h"
#include "support/made_puzzles.h"

#include <QLabel>

#include <algorithm>

namespace rules_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

Cells rowOf(int row, int count)
{
    return listOf(blockAt(Cell::at(row, 0), {count, 1}));
}

void start(Player& player, const Grid& givens)
{
    player.session().games.play(newGame({givens}, Origin::Brought, today()));
    player.settle();
    layOut();
}

/// Past the notice that states the rules.
void open(Player& player, std::vector<Clue> clues)
{
    start(player, Grid(*Layout::make({.clues = std::move(clues)})));
    player.press(Qt::Key_Escape);
    player.press(Qt::Key_Escape);
}

QString speechAt(const Player& player, Cell cell)
{
    return player.view().board().indexOf(cell).data(Qt::AccessibleTextRole).toString();
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void theCardFollowsTheCursor()
    {
        Player player;
        open(player, {{ClueKind::Thermometer, rowOf(0, 3)},
                      {ClueKind::Cage, {Cell::at(0, 2), Cell::at(1, 2)}, 12},
                      {ClueKind::Sandwich, rowOf(4, 9), 12},
                      {ClueKind::AntiKnight}});
        QCOMPARE(player.card(), "Thermometer");
        player.goTo(Cell::at(0, 2));
        QVERIFY(player.card().startsWith("12 in 2"));
        QVERIFY(player.text("cardBody").endsWith("may skip, like 1, 2, 4."));
        player.goTo(Cell::at(4, 7));
        QCOMPARE(player.text("cardBody"),
                 "In row 5: The digits between the 1 and the 9 add up to 12.");
        player.goTo(Cell::at(6, 6));
        QVERIFY(player.text("cardBody").contains("knight"));
        QVERIFY(player.scene().related.contains(Cell::at(4, 5)));
        QCOMPARE(faultIn(player), "");
    }

    void aRuleThatIsNotDrawnIsStatedAtEveryStart()
    {
        Player player;
        const MadePuzzle& first = madePuzzle("kropki-6a");
        const MadePuzzle& negative = madePuzzle("ratio-negative-6a");
        start(player, first.givens);
        player.typeAll(first.solution);
        QCOMPARE(player.activity(), Activity::Kind::Win);
        start(player, madePuzzle("ratio-6a").givens);
        QVERIFY(!player.card().startsWith("How to play"));
        start(player, negative.givens);
        QVERIFY(player.text("cardBody").contains("neither digit is double"));
        player.press(Qt::Key_Escape);
        player.click("Rules");
        QVERIFY(player.text("cardBody").contains("neither digit is double"));
    }

    void aBrokenRuleIsFlaggedAndNamed()
    {
        Player player;
        open(player, {{ClueKind::Thermometer, rowOf(0, 3)}});
        player.type(Cell(), 8);
        QCOMPARE(player.card(), "Thermometer");
        player.session().settings.set(&Preferences::liveFlags, LiveFlags::Clashes);
        player.type(Cell(), 9);
        QCOMPARE(player.scene().flagged, CellSet{Cell()});
        QCOMPARE(player.card(), "This digit breaks a rule");
        player.press(Qt::Key_Return);
        QVERIFY(player.text("cardBody").contains("broken at row 1, column 1: Digits rise"));
        QVERIFY(player.text("cardBody")
                    .contains("must follow this one. The thermometer allows only 1, 2,"));
        QCOMPARE(player.scene().litClues, std::vector{ClueId{0}});
    }

    void checkNamesAndMarksWhatADigitIsAtOddsWith()
    {
        Grid givens(
            *Layout::make({.clues = {{ClueKind::AntiKnight}, {ClueKind::Xv, rowOf(0, 2), 5}}}));
        givens.set(Cell(), Digit(2));
        givens.set(Cell::at(1, 8), Digit(2));
        Player player;
        start(player, givens);
        for (const auto& [cell, digit, other, words] :
             {std::tuple(Cell::at(0, 1), 4, Cell(), "the V allows only 3 here."),
              {Cell::at(3, 7), 2, Cell::at(1, 8), "There is another 2 at row 2, column 9."},
              {Cell::at(0, 6), 2, Cell(), "2 appears twice in row 1"}}) {
            player.type(cell, digit);
            player.click("Check");
            QVERIFY2(player.text("cardBody").contains(words), qPrintable(player.text("cardBody")));
            QVERIFY(player.scene().shaded.contains(other));
            player.click("Undo");
        }
    }

    void aFullGridWinsOnlyByAllItsRules()
    {
        Player player;
        const MadePuzzle& made = madePuzzle("thermometer-6a");
        start(player, Grid(made.givens.sharedLayout()));
        Grid reversed = made.solution;
        for (const Cell cell : reversed.layout().cells())
            reversed.set(cell, Digit(7 - made.solution.digitAt(cell).value()));
        player.typeAll(reversed);
        QCOMPARE(player.card(), "Not quite");
        QVERIFY(player.text("cardBody").contains("Digits rise"));
    }

    void clicksHitTheirCellsInsideARingOfClues()
    {
        Player player;
        open(player, {{ClueKind::Sandwich, rowOf(4, 9), 12},
                      {ClueKind::XSum, rayFrom(Cell::at(0, 3), {1, 0}, 9), 20}});
        const BoardGeometry geometry = player.view().boardGeometry();
        QVERIFY(QRectF(player.view().viewport()->rect()).contains(geometry.outerBounds()));
        player.click(Cell::at(8, 8));
        QCOMPARE(player.view().cursorCell(), Cell::at(8, 8));
        QTest::mouseClick(player.view().viewport(), Qt::LeftButton, {},
                          geometry.fromCells().map(QPointF(-0.4, 4.5)).toPoint());
        QCOMPARE(player.view().cursorCell(), Cell::at(8, 8));
    }

    void theBoardShowsTheCluesOfEachNewPuzzle()
    {
        Player player;
        const auto colorOfBulb = [&player] {
            return player.view().viewport()->grab().toImage().pixelColor(
                player.view().boardGeometry().cellRect(Cell::at(3, 0)).center().toPoint());
        };
        open(player, {{ClueKind::Thermometer, rowOf(3, 3)}});
        QCOMPARE(colorOfBulb(), currentTheme().clueFill);
        open(player, {{ClueKind::Thermometer, rowOf(5, 3)}});
        QCOMPARE(colorOfBulb(), currentTheme().peer);
    }

    void aScreenReaderHearsEachClueButNotInAPause()
    {
        Player player;
        open(player, {{ClueKind::Thermometer, rowOf(0, 3)},
                      {ClueKind::BlackDot, {Cell::at(0, 1), Cell::at(1, 1)}, 3},
                      {ClueKind::Arrow, rowOf(3, 3), {}, {Cell::at(3, 0)}},
                      {ClueKind::Sandwich, rayFrom(Cell::at(0, 1), {1, 0}, 9), 0}});
        QCOMPARE(speechAt(player, Cell::at(0, 1)),
                 "row 1, column 2, empty, thermometer cell 2 of 3, after row 1, column 1, before "
                 "row 1, column 3, black dot 3 shared with row 2, column 2, sandwich 0 for column "
                 "2, cell 1 from its side");
        QVERIFY(speechAt(player, Cell::at(3, 0)).endsWith("arrow that leads to row 4, column 2"));
        QVERIFY(speechAt(player, Cell::at(3, 2)).contains("arrow cell 2 of 2"));
        QVERIFY(player.view().accessibleDescription().contains("Digits rise"));
        player.press(Qt::Key_P);
        QCOMPARE(speechAt(player, Cell::at(0, 1)), "row 1, column 2, empty");
        QVERIFY(!player.text("cardBody").contains("Digits rise"));
    }

    void theHeadingHasTheTitleAndTheAuthorAsText()
    {
        Player player;
        player.window().resize(1100, 716);
        layOut();
        Game game = newGame({madePuzzle("mixed-9a").givens}, Origin::Brought, today());
        game.title = "<b>Warm Front</b>";
        game.author = "Ann";
        player.session().games.play(game);
        player.settle();
        QCOMPARE(player.text("title"), "<b>Warm Front</b>");
        QVERIFY(player.text("subtitle").startsWith("By Ann"));
        QVERIFY(player.text("subtitle").contains("Arrow Thermo"));

        game.title = game.author = QString("Very long ").repeated(40).toStdString();
        player.session().games.play(game);
        player.settle();
        QVERIFY(player.text("title").size() < 60 && player.text("subtitle").size() < 80);
    }

    void makeNamesABrokenClue()
    {
        Player player;
        player.press(Qt::Key_E, Qt::ControlModifier);
        player.paste(
            R"({"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],)"
            R"("thermometer":[{"lines":[["R1C1","R1C2"]]}]})");
        player.press(Qt::Key_4);
        QCOMPARE(player.card(), "No solution");
        QVERIFY(player.text("cardBody").contains("Digits rise"));
    }

    void helpHasRoomForEveryRule()
    {
        Player player;
        start(player, madePuzzle("mixed-9e").givens);
        player.press(Qt::Key_F1);
        layOut();
        const auto labels = player.activate()->findChildren<QLabel*>();
        const auto rules = std::ranges::find_if(
            labels, [](const QLabel* label) { return label->text().contains("renban line"); });
        QVERIFY(rules != labels.end());
        QVERIFY((*rules)->height() >= (*rules)->heightForWidth((*rules)->width()));
    }
};

QTEST_MAIN(RulesTest)

} // namespace rules_test

#include "rules_test.moc"
