#include "core/puzzle_text.h"
#include "formats/writer.h"
#include "gui/make/clue_tool.h"
#include "gui/make/maker.h"
#include "support/made_puzzles.h"
#include "text/names.h"

#include <QClipboard>

#include <set>

namespace clues_test {

using namespace ninefold;
using namespace ninefold::test;

const QString blankSix(36, '.');

bool undoesAll(Maker& maker)
{
    DraftBoard& draft = maker.session().draftBoard();
    while (draft.allows(FrontBoard::Use::Undo))
        draft.undo();
    const bool isAtStart = maker.state().draft == Draft() && maker.kept().empty();
    maker.chooseKind(6);
    return isAtStart;
}

class CluesTest : public QObject {
    Q_OBJECT

private slots:
    void aGivenThatBreaksAClueIsNamedAndCanBeMended()
    {
        Maker player;
        player.paste("53" + blankSix.mid(2) + " thermo=r1c1+r1c2 7=r2c1+r2c2 6=r2c2+r2c3");
        QVERIFY2(player.text("cardBody").contains("Thermometer. This rule is broken at row 1"),
                 qPrintable(player.text("cardBody")));
        player.click("Fix it…");
        player.awaitVerdict();
        QCOMPARE(player.verdict(), "No solution");
        const LayoutPlan plan = player.draft().layout().plan();
        QCOMPARE(plan.clues.size(), 3U);

        player.quit();
        player.relaunch();
        player.enter("1");
        QCOMPARE(player.typed(), "13" + blankSix.mid(2));
        player.hit(Qt::Key_Return);
        QTRY_COMPARE(player.page(), PageName::Play);
        QVERIFY(player.digits().layout().plan() == plan);
    }

    void creditsTravelAndTheSolutionStaysHidden()
    {
        const MadePuzzle& made = madePuzzle("arrow-6a");
        Position solved{made.givens};
        for (const Cell cell : made.givens.blankCells())
            solved.marks[cell].entry = made.solution[cell];
        Puzzle puzzle(solved, "Quiver");
        puzzle.setAuthor("<i>Ann</i>");

        Maker player;
        player.paste(QString::fromStdString(writePuzzle(puzzle, Format::FPuzzles)));
        QCOMPARE(player.digits(), made.givens);
        player.quit();
        player.relaunch();
        player.press(Qt::Key_C, Qt::ControlModifier);
        const Puzzle copied = readText(QApplication::clipboard()->text())->puzzles.front();
        QCOMPARE(copied.givens(), made.givens);
        QCOMPARE(copied.title() + copied.author(), "Quiver<i>Ann</i>");
    }

    void aDraftKeepsItsCreditsAndNamesItsUnseenRules()
    {
        Puzzle puzzle(madePuzzle("antiknight-6a").givens, "Gallop");
        puzzle.setAuthor("Ann");
        Maker player;
        player.enter();
        player.paste(QString::fromStdString(writePuzzle(puzzle, Format::FPuzzles)));
        QCOMPARE(player.text("unseenRules"), KindNames::rule(Rule::AntiKnight));
        player.quit();
        player.relaunch();
        player.enter();
        player.hit(Qt::Key_Return);
        QTRY_COMPARE(player.page(), PageName::Play);
        QCOMPARE(player.game().title + player.game().author, "GallopAnn");
    }

    void aCageThatLeavesAClueNoDigitsIsAFault()
    {
        // Only with a repeat can the four cells add up to 7.
        Draft draft({*parsePuzzleText(blankSix.toStdString() + " little-killer:7=r1c3+r2c4")});
        draft.addClue({ClueKind::Cage, rayFrom(Cell::at(0, 2), {1, 1}, 6)});
        QCOMPARE(draft.fault().value().clue, ClueKind::LittleKiller);
        QCOMPARE(draft.wrongCells().size(), 4);
        QVERIFY(draft.has(ClueKind::LittleKiller) && draft.has(ClueKind::Cage));
    }

    void aLineIsOneStepToUndoAndCanBeDrawnBack()
    {
        Maker maker;
        maker.enter();
        maker.pick("thermo");
        maker.draw(">>>v^<");
        const std::vector<Clue> line{{ClueKind::Thermometer, listOf(blockAt(Cell(), {3, 1}))}};
        QVERIFY(maker.state().draft.clues() == line);
        // Enter ends the line, and the next one is taken back whole.
        maker.hit(Qt::Key_Return);
        maker.draw("vv^^");
        QCOMPARE(maker.page(), PageName::Make);
        QVERIFY(maker.state().draft.clues() == line);
        maker.hit(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(maker.state().draft.isEmpty());
        maker.hit(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(maker.state().draft.clues() == line);
    }

    void anImpossibleLineIsMarkedAndItsNeighborStays()
    {
        Maker maker;
        maker.enter();
        maker.chooseKind(4, "thermo");
        maker.draw("v");
        maker.walkTo(Cell());
        maker.draw(">>>v");
        QCOMPARE(maker.verdict(), "Check the marked clue");
        QCOMPARE(maker.shown().flagged.size(), 5);
        QCOMPARE(maker.draft().layout().clues().size(), 1U);
        maker.hit(Qt::Key_Backspace);
        QCOMPARE(maker.draft().layout().clues().size(), 2U);
    }

    void aToolErasesItsOwnCluesFirst()
    {
        Maker maker;
        maker.enter();
        maker.paste("1" + blankSix.mid(1) + " thermo=r1c1+r1c2 5=r1c1+r2c1 odd=r1c1");
        maker.hit(Qt::Key_PageDown);
        QCOMPARE(maker.state().tool, cageTool);
        maker.hit(Qt::Key_PageDown);
        maker.hit(Qt::Key_Delete);
        QVERIFY(maker.draft().layout().kind()
                == PuzzleKind{6}.with(Rule::Killer).with(Rule::OddEven));
        maker.hit(Qt::Key_Delete);
        QVERIFY(maker.draft().layout().kind() == PuzzleKind{6}.with(Rule::Killer));
        QCOMPARE(maker.typed(), "1" + blankSix.mid(1));
    }

    void aLineGoesOnFromItsTipAndBranchesFromItsStem()
    {
        Maker maker;
        maker.enter();
        maker.pick("thermo");
        maker.drag({Cell::at(0, 0), Cell::at(0, 1)});
        maker.drag({Cell::at(0, 1), Cell::at(0, 2)});
        maker.drag({Cell::at(0, 1), Cell::at(1, 1)});
        const std::vector<Clue> lines{
            {ClueKind::Thermometer, {Cell::at(0, 0), Cell::at(0, 1), Cell::at(0, 2)}},
            {ClueKind::Thermometer, {Cell::at(0, 0), Cell::at(0, 1), Cell::at(1, 1)}}};
        QVERIFY(maker.state().draft.clues() == lines);
    }

    void aLineOfOneCellIsNotGoneOnWith()
    {
        GridEditor editor;
        editor.bring({Grid(*Layout::make({.clues = {{ClueKind::Renban, {Cell()}}}}))});
        editor.setTool(ClueKind::Renban);
        editor.useClueTool([](ClueTool& tool) { tool.step({0, 1}); });
        QCOMPARE(editor.draft().clues().size(), 2U);
        QCOMPARE(editor.draft().clues().back().cells.size(), 2U);
    }

    void theMouseSetsOnlyWhatItPointsAt()
    {
        Maker maker;
        maker.enter();
        maker.pick("white-dot");
        maker.drag({Cell::at(4, 4)});
        QVERIFY(maker.state().draft.isEmpty());
        maker.pick("odd");
        maker.drag({Cell::at(4, 4), Cell::at(4, 5), Cell::at(4, 6)});
        QCOMPARE(maker.state().draft.clues().size(), 3U);
    }

    void enterAfterACageDoesNotLeaveTheDraft()
    {
        Maker maker;
        maker.enter();
        maker.pick("cage");
        maker.draw(">3");
        maker.hit(Qt::Key_Return);
        QCOMPARE(maker.page(), PageName::Make);
        maker.typeKeys("4");
        QCOMPARE(maker.draft().layout().cages().size(), 2U);
    }

    void aSizeWithoutBoxesBeginsWithItsRegions()
    {
        Maker maker;
        maker.enter();
        maker.chooseKind(5);
        maker.awaitVerdict();
        QCOMPARE(maker.verdict(), "Draw the regions");
        maker.typeKeys("1112211322433324435544555");
        QCOMPARE(maker.verdict(), "The regions are done");
        QCOMPARE(maker.draft().layout().boxOf(Cell::at(2, 0)),
                 maker.draft().layout().boxOf(Cell::at(4, 1)));
    }

    void whateverIsDrawnIsKeptAndCanBeUndone()
    {
        constexpr std::array keys{Qt::Key_Left,      Qt::Key_Right,    Qt::Key_Up,
                                  Qt::Key_Down,      Qt::Key_Home,     Qt::Key_End,
                                  Qt::Key_PageUp,    Qt::Key_PageDown, Qt::Key_Space,
                                  Qt::Key_Backspace, Qt::Key_Delete,   Qt::Key_X};
        const int events = std::max(2500, qEnvironmentVariableIntValue("NINEFOLD_MONKEY_EVENTS"));
        Random random(Seed{25});
        Maker maker;
        maker.window().resize(640, 520);
        maker.enter();
        maker.chooseKind(6);
        std::set<ClueKind> drawn;
        for (int event = 0; event < events; ++event) {
            const int choice = random.below(10);
            const QPoint point(random.below(maker.board().width()),
                               random.below(maker.board().height()));
            if (event % 200 == 199)
                QVERIFY(undoesAll(maker));
            else if (event % 20 == 0)
                maker.choose(
                    std::string(idOf(allClueKinds[event / 20 % allClueKinds.size()])).c_str());
            else if (choice < 6)
                maker.press(random.pick(keys), choice < 4 ? Qt::ShiftModifier : Qt::NoModifier);
            else if (choice < 9)
                maker.press(Qt::Key(Qt::Key_0 + random.below(10)));
            else
                QTest::mouseClick(maker.board().viewport(), Qt::LeftButton, {}, point);
            if (event % 10 == 0)
                maker.board().viewport()->repaint();
            for (const Clue& clue : maker.state().draft.clues())
                drawn.insert(clue.kind);
            QVERIFY(draftFromText(draftToText(maker.state(), DraftPlace::Open)).value().state.draft
                    == maker.state().draft);
        }
        QCOMPARE_GT(drawn.size(), 35U);
    }
};

QTEST_MAIN(CluesTest)

} // namespace clues_test

#include "clues_test.moc"
