#include "formats/imprint.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "gui/panel/card.h"
#include "gui/player.h"
#include "gui/progress/game_lists.h"
#include "gui/window_rules.h"
#include "storage/days.h"
#include "support/drawn_puzzles.h"
#include "support/paths.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>

namespace honest_play_test {

using namespace ninefold;
using namespace ninefold::test;
using Kind = Activity::Kind;

namespace {

/// Types the 4x4 solution into the cells that lack it, from a corner of the board.
void solveByHand(Player& player, int margin = 0)
{
    for (int number = 0; number < 16; ++number) {
        const Cell cell = Cell::at(margin + number / 4, margin + number % 4);
        if (const int digit = drawnSolution[number] - '0'; player.digits()[cell] != Digit(digit))
            player.type(cell, digit);
    }
}

void askHint(Player& player)
{
    player.press(Qt::Key_H);
    QTRY_COMPARE_WITH_TIMEOUT(player.activity(), Kind::Hinting, patience);
}

CellSet fogOf(const Player& player)
{
    return player.scene().position.layout().foggedCells();
}

} // namespace

class HonestPlayTest : public QObject {
    Q_OBJECT

private slots:
    void theWholeRulesStayBesideTheBoardAsPlainText()
    {
        Player player;
        player.paste(drawnSample("every-drawing"));
        const QString rules = player.text("cardBody");
        QVERIFY(rules.startsWith("This puzzle has a background picture"));
        QVERIFY(rules.endsWith("\nNormal sudoku rules apply.\nA comet <i>outshines</i> its tail."));
        QCOMPARE(player.text("title"), "Comets");
        QVERIFY(player.text("subtitle").contains("By Ninefold"));
        player.type(Cell::at(2, 2), 4);
        QCOMPARE(player.text("cardBody"), rules);
        QVERIFY(player.view().accessibleDescription().contains("outshines"));
    }

    void longRulesScrollByKeyboard()
    {
        Player player;
        player.paste(
            drawnSample("no-solution").replace("The golden", QString("Words. ").repeated(300)));
        layOut();
        const auto* card = player.window().findChild<PlayPage*>()->findChild<Card*>("card");
        const QScrollBar* bar = card->findChild<QAbstractScrollArea*>()->verticalScrollBar();
        player.press(Qt::Key_PageDown, {}, 60);
        QVERIFY(bar->maximum() > 0);
        QCOMPARE(bar->value(), bar->maximum());
        // The player reads on while typing.
        player.type(Cell::at(1, 1), 4);
        QCOMPARE(bar->value(), bar->maximum());
    }

    void checkAndTheWinGoByTheSettersSolution()
    {
        Player player;
        player.paste(drawnSample("every-drawing"));
        // No rule that Ninefold knows forbids it.
        player.type(Cell::at(3, 3), 2);
        player.press(Qt::Key_Return);
        QCOMPARE(player.scene().flagged, CellSet{Cell::at(3, 3)});
        solveByHand(player);
        QCOMPARE(player.activity(), Kind::Win);
        QCOMPARE(player.text("cardBody"), "The comet has landed.");
        QCOMPARE(player.game().mistakes, 1);
        player.press(Qt::Key_R);
        QCOMPARE(player.activity(), Kind::Review);
    }

    void aRingMayWantDigitsToo()
    {
        Player player;
        player.paste(drawnSample("ring"));
        solveByHand(player, 1);
        QCOMPARE(player.card(), "All right so far");
        QVERIFY(player.text("cardBody").contains("has 1 more digit"));
        player.type(Cell::at(5, 0), 3);
        askHint(player);
        player.press(Qt::Key_Return);
        QCOMPARE(player.digits()[Cell::at(4, 5)], Digit(2));
        QCOMPARE(player.activity(), Kind::Win);
    }

    void aWinCountsAndCanBeFoundAgain()
    {
        Player player;
        player.paste(drawnSample("every-drawing"));
        solveByHand(player);
        player.relaunch();
        player.press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(player.window().findChild<QWidget*>("solvedFigure")->accessibleName(),
                 "1 puzzle solved");
        const Shelf solved = solvedGames(player.session());
        QCOMPARE(solved.items.size(), 1U);
        QCOMPARE(solved.cardOf(solved.items.front().id).heading, "Comets");
    }

    void aHintSaysWhyItCannotReasonAndRevealsACell()
    {
        Player player;
        player.paste(drawnSample("every-drawing"));
        askHint(player);
        QCOMPARE(player.card(), "No hint for these rules");
        QVERIFY(player.text("cardBody").endsWith("its tail."));
        QCOMPARE(player.game().hints, 0);
        player.goTo(Cell::at(2, 2));
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().position.enteredCells(), CellSet{Cell::at(2, 2)});
        QCOMPARE(player.digits()[Cell::at(2, 2)], Digit(4));
        QCOMPARE(player.game().hints, 1);

        player.type(Cell::at(3, 3), 2);
        askHint(player);
        QVERIFY(player.button("Apply"));
    }

    void aSettersClassicIsResumed()
    {
        Player player;
        const Puzzle puzzle = withImprint(Puzzle(gridOf(referencePuzzle), "Ripples"), {"Enjoy."});
        player.paste(QString::fromStdString(puzzleLink(puzzle)));
        QVERIFY(player.game().givens.layout().publication());
        player.type(Cell(), 7);
        const Position played = player.game().position;
        player.relaunch();
        QCOMPARE(player.game().position, played);
    }

    void everyPublishedPuzzleIsReadBackFromTheStore()
    {
        const auto read =
            readFile(sharedPath("variants/puzzles/fpuzzles-real.txt"), BadEntries::Skip);
        if (!read)
            QSKIP("The shared puzzles are missing");
        const QTemporaryDir folder;
        GameStore writer(folder.filePath("games.sqlite"));
        GameStore reader(folder.filePath("games.sqlite"));
        for (const Puzzle& puzzle : read->puzzles) {
            const Game game = newGame(puzzle.position(), Origin::Brought, today());
            const std::optional<Game> found = reader.find(writer.save(game).id);
            QVERIFY2(found && found->givens == game.givens, qPrintable(puzzle.title()));
        }
    }

    void aCellThatTheSetterLeftOpenIsNotRevealed()
    {
        Player player;
        player.paste(drawnSample("every-drawing").replace("1234341221434321", "1234341221?34321"));
        askHint(player);
        player.goTo(Cell::at(2, 2));
        player.press(Qt::Key_Return);
        QCOMPARE(player.card(), "Nothing to reveal");
        QCOMPARE(player.game().hints, 0);
    }

    void withoutASolutionOnlyKnownRulesAreChecked()
    {
        Player player;
        player.paste(drawnSample("no-solution"));
        player.type(Cell::at(3, 3), 2);
        player.press(Qt::Key_Return);
        QCOMPARE(player.card(), "No repeats so far");
        QVERIFY(player.text("cardBody").endsWith("rows, columns and boxes."));
        QVERIFY(!player.button("Mark as finished"));
        player.type(Cell::at(0, 3), 1);
        player.press(Qt::Key_Return);
        QCOMPARE(player.scene().flagged, CellSet{Cell::at(0, 3)});
        askHint(player);
        QVERIFY(!player.button("Reveal my cell"));
        player.press(Qt::Key_Escape);
        player.choose("showSolution");
        QCOMPARE(player.card(), "There is none to show");

        solveByHand(player);
        QCOMPARE(player.card(), "The grid is full");
        QVERIFY(!player.game().win);
        player.press(Qt::Key_M);
        QCOMPARE(player.text("winTitle"), "Finished");
        player.relaunch();
        QVERIFY(player.game().isComplete() && player.game().win);
        player.session().navigation.show(PageName::Play);
        player.choose("undo");
        QCOMPARE(player.activity(), Kind::Play);
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Return);
        QCOMPARE(player.card(), "The grid is full");
        player.press(Qt::Key_Return);
        QCOMPARE(player.activity(), Kind::Win);
    }

    void anOblongBoardWrapsAndTakesZero()
    {
        Player player;
        player.paste(drawnSample("oblong"));
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Up);
        player.press(Qt::Key_0);
        QCOMPARE(player.view().board().index(2, 4).data().toString(), "0");
        player.press(Qt::Key_P);
        QVERIFY(player.digits().filledCells().empty());
        QVERIFY(player.scene().position.layout().publication()->drawings.empty());
    }

    void fogLiftsAndClosesAgain()
    {
        Player player;
        player.paste(drawnSample("fog"));
        QCOMPARE(fogOf(player).size(), 15);
        player.type(Cell::at(2, 1), 2);
        QCOMPARE(fogOf(player).size(), 15);
        player.type(Cell::at(2, 1), 1);
        QCOMPARE(player.digits()[Cell::at(3, 0)], Digit(4));
        player.choose("undo");
        QCOMPARE(fogOf(player).size(), 15);
        // A given under the fog can be written over, and neither clashes nor counts.
        player.type(Cell::at(3, 0), 1);
        QCOMPARE(player.digits()[Cell::at(3, 0)], Digit(1));
        QVERIFY(player.scene().flagged.empty());
        solveByHand(player);
        QCOMPARE(player.activity(), Kind::Win);
        QVERIFY(fogOf(player).empty());
    }

    void hintsUseOnlyWhatIsInTheLight()
    {
        Player player;
        player.paste(drawnSample("fog-keys"));
        for (int hints = 0; hints < 20 && !player.isIn(Kind::Win); ++hints) {
            const CellSet fog = fogOf(player);
            askHint(player);
            QVERIFY(!player.scene().position.givens.filledCells().intersects(fog));
            for (const Clue& clue : player.scene().position.layout().clues())
                QVERIFY(!clue.area().intersects(fog));
            QVERIFY(player.button("Apply"));
            player.press(Qt::Key_Return);
        }
        QCOMPARE(player.activity(), Kind::Win);

        player.paste(drawnSample("fog-keys")
                         .replace(R"("R1C1", "R1C2", "R1C3")", R"("R1C3")")
                         .replace(R"("R2C1", "R2C2", "R2C3", )", ""));
        askHint(player);
        QCOMPARE(player.card(), "No step in the light");
        QVERIFY(player.button("Reveal my cell"));
    }

    void fogMayCloseOverACageWithAStruckSet()
    {
        Player player;
        player.paste(drawnSample("fog-keys"));
        player.type(Cell::at(2, 2), 4);
        const Cell caged = Cell::at(3, 1);
        player.session().input.toggleSet({caged, {Digit(2), Digit(3)}});
        player.type(Cell::at(2, 2), 4);
        QVERIFY(fogOf(player).contains(caged));
        player.press(Qt::Key_Return);
        QCOMPARE(player.card(), "All right so far");
        player.choose("restart");
        player.choose("replay");
        player.press(Qt::Key_Home);
        player.press(Qt::Key_Right, {}, 4);
        QVERIFY(player.text("cardBody").contains("You started over."));
    }

    void aGameIsKeptAndPassedOnWhole()
    {
        for (const char* sample : drawnSamples) {
            Player player;
            player.paste(drawnSample(sample));
            player.type(Cell::at(2, 2), 4);
            player.type(Cell::at(1, 1), 2, Qt::ShiftModifier);
            const Game before = player.game();
            player.choose("copy");
            const ReadResult copied = readText(QGuiApplication::clipboard()->text());
            QVERIFY2(copied && copied->puzzles[0].givens() == before.givens, sample);
            player.relaunch();
            QVERIFY2(player.game().position == before.position, sample);
            QVERIFY2(player.game().givens.layout().plan() == before.givens.layout().plan(), sample);
            QVERIFY(player.game().journal == before.journal && !player.session().notices.current());
            player.paste(drawnSample(sample));
            QCOMPARE(player.game().id, before.id);
            QCOMPARE(faultIn(player), "");
        }
    }

    void aLinkPastedOnMakeIsPlayed()
    {
        Player player;
        player.press(Qt::Key_E, Qt::ControlModifier);
        player.paste(drawnSample("ring"));
        QCOMPARE(player.page(), PageName::Play);
        QCOMPARE(player.game().title, "Moat");
    }

    void aPuzzleIsRefusedRatherThanDrawnInPart()
    {
        Player player;
        const QString zigzag = QString("[0, 0], [3, 5], ").repeated(2000);
        player.paste(drawnSample("oblong").replace("[0.5, 0.5], ", zigzag));
        QCOMPARE(player.card(), "No puzzle was loaded");
        QVERIFY(!player.game().givens.layout().publication());
    }

    void aShortLinkLeadsToTheLongOne()
    {
        Player player;
        player.paste("https://sudokupad.app/abcde12345");
        player.click("Copy that address");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "https://sudokupad.app/api/puzzle/abcde12345");
    }
};

QTEST_MAIN(HonestPlayTest)

} // namespace honest_play_test

#include "honest_play_test.moc"
