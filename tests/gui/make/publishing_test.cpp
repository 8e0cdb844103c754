#include "core/rules.h"
#include "formats/imprint.h"
#include "formats/writer.h"
#include "gui/make/maker.h"
#include "support/drawn_puzzles.h"
#include "support/made_puzzles.h"

#include <QClipboard>

namespace publishing_test {

using namespace ninefold;
using namespace ninefold::test;

void name(Maker& maker, const QString& fields)
{
    maker.hit(Qt::Key_W, Qt::AltModifier);
    maker.activate();
    maker.typeKeys(fields);
    maker.hit(Qt::Key_Escape);
    maker.activate();
}

QString shared(Maker& maker)
{
    QApplication::clipboard()->clear();
    maker.push("share");
    return QApplication::clipboard()->text();
}

class PublishingTest : public QObject {
    Q_OBJECT

private slots:
    void theLinkHasTheTitleTheRulesAndTheSolution()
    {
        Maker maker;
        maker.enter(referencePuzzle);
        name(maker, "First <try>\tAnn\tNo guessing.");
        const QString link = shared(maker);
        QVERIFY(link.startsWith("https://sudokupad.app/fpuz"));
        const Puzzle read = readText(link)->puzzles.front();
        QCOMPARE(read.title() + read.author(), "First <try>Ann");
        const Layout& layout = read.givens().layout();
        QCOMPARE(layout.publication()->rules, "No guessing.\n\nNormal sudoku rules apply.");
        QVERIFY(layout.storedSolution()
                && meets(solve(gridOf(referencePuzzle)).solution, *layout.storedSolution()));
    }

    void aPageStatesEachRuleOnce()
    {
        const Puzzle puzzle(madePuzzle("antiknight-6a").givens);
        std::vector<StatedRule> wanted = ClueNames::rulesOf(puzzle.bare().givens().layout());
        wanted.insert(wanted.begin(), {"Gallop."});
        QVERIFY(ClueNames::rulesOf(withImprint(puzzle, {"Gallop."}).givens().layout()) == wanted);
        const Puzzle thermo =
            withImprint(Puzzle(madePuzzle("thermometer-6a").givens), {"Rise.", false});
        QCOMPARE(ClueNames::rulesOf(thermo.givens().layout()).size(), 1U);
    }

    void anUnfinishedDraftComesBackFromItsLink()
    {
        Maker maker;
        maker.enter("12");
        maker.pick("renban");
        maker.draw("vv");
        name(maker, "Begun\tAnn\tMind the line.");
        const DraftState left = maker.state();
        const QString link = shared(maker);
        QCOMPARE(maker.notice(), "Link copied, without a solution");
        maker.hit(Qt::Key_L, Qt::AltModifier);
        maker.paste(link);
        QCOMPARE(maker.draft().givens, left.draft.position().givens);
        QVERIFY(maker.state().heading == left.heading);
    }

    void aTestLeavesNoTrace()
    {
        const MadePuzzle& made = madePuzzle("thermometer-6a");
        Maker maker(referencePuzzle);
        maker.type(Cell(), 7);
        const Game own = maker.game();
        GameStore& store = maker.session().autosave.store();
        maker.enter();
        maker.paste(made.json);
        maker.awaitVerdict();
        maker.push("testDraft");
        QCOMPARE(maker.activity(), Activity::Kind::Trial);
        maker.press(Qt::Key_H);
        QTRY_COMPARE(maker.activity(), Activity::Kind::Hinting);
        maker.press(Qt::Key_Escape);

        // The test goes on after a look at Make, and even after it was ended.
        const Cell first = made.givens.blankCells().first();
        maker.type(first, made.solution.digitAt(first).value());
        maker.enter();
        maker.push("testDraft");
        QCOMPARE(maker.digits()[first], made.solution[first]);
        maker.press(Qt::Key_Left, Qt::AltModifier);
        QTRY_COMPARE(maker.game().id, own.id);
        maker.awaitVerdict();
        maker.push("testDraft");
        QCOMPARE(maker.digits()[first], made.solution[first]);

        maker.typeAll(made.solution);
        QCOMPARE(maker.activity(), Activity::Kind::Win);
        maker.press(Qt::Key_Return);
        QCOMPARE(maker.page(), PageName::Make);
        QCOMPARE(maker.draft().givens.filledCells(), made.givens.filledCells());
        QCOMPARE(maker.game().id, own.id);
        for (const Play& play : store.plays())
            QCOMPARE(play.id, own.id);
        QVERIFY(store.encounters().empty());
        QCOMPARE(store.unfinished().size(), 1U);
    }

    void aTestGoesOnAfterAClueIsAdded()
    {
        Maker maker;
        maker.enter(referencePuzzle);
        maker.push("testDraft");
        maker.type(Cell::at(0, 1), 6);
        maker.enter();
        maker.session().draftBoard().select(Cell(), {Cell()});
        maker.typeKeys("7");
        maker.awaitVerdict();
        maker.push("testDraft");
        QCOMPARE(maker.game().givens[Cell()], Digit(7));
        QCOMPARE(maker.game().position.marks[Cell::at(0, 1)].entry, Digit(6));
    }

    void aLinkThatIsPastedBackIsNoSecondDraft()
    {
        Maker maker;
        maker.enter(referencePuzzle);
        maker.push("share");
        maker.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(maker.session().autosave.store().drafts().size(), 1U);
    }

    void aDraftThatWasPlayedIsEditedAsItself()
    {
        Maker maker;
        maker.enter(referencePuzzle);
        maker.hit(Qt::Key_Return);
        maker.hit(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(maker.draft().givens, gridOf(referencePuzzle));
        QCOMPARE(maker.session().autosave.store().drafts().size(), 1U);
    }

    void aTestDoesNotWaitAtTheBoardWhileItsDraftChanges()
    {
        Maker maker(referencePuzzle);
        maker.enter(fourSolutionPuzzle);
        maker.push("testDraft");
        maker.enter();
        QCOMPARE(maker.page(), PageName::Make);
        QCOMPARE(maker.game().givens, gridOf(referencePuzzle));
    }

    void fogIsLiftedOnlyOnRequest()
    {
        Maker maker;
        maker.paste(drawnSample("fog-keys"));
        maker.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(maker.page(), PageName::Play);
        maker.click("Edit it");
        QCOMPARE(maker.page(), PageName::Make);
    }

    void aDraftThatIsPlayedDuringItsTestIsSaved()
    {
        Maker maker;
        maker.enter(referencePuzzle);
        maker.push("testDraft");
        maker.enter();
        maker.hit(Qt::Key_Return);
        maker.type(Cell(), 7);
        QVERIFY(maker.session().autosave.store().unfinishedWith(gridOf(referencePuzzle)));
    }

    void quittingDuringATestBringsBackTheOwnGame()
    {
        Maker maker(referencePuzzle);
        maker.type(Cell(), 7);
        const Grid played = maker.digits();
        maker.enter(fourSolutionPuzzle);
        maker.push("testDraft");
        maker.relaunch();
        QCOMPARE(maker.digits(), played);
    }

    void thePuzzleOnTheBoardIsEditedWithoutItsEntries()
    {
        Puzzle puzzle(madePuzzle("arrow-6a").givens, "Quiver");
        puzzle.setAuthor("Ann");
        Maker maker;
        maker.paste(QString::fromStdString(puzzleLink(withImprint(puzzle, {"Aim well.", false}))));
        maker.type(puzzle.givens().blankCells().first(), 1);
        const Position played = maker.game().position;
        maker.hit(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(maker.page(), PageName::Make);
        QCOMPARE(maker.draft(), Position{puzzle.bare().givens()});
        QVERIFY(maker.state().heading == Heading({"Quiver", "Ann", "Aim well.", false}));
        QCOMPARE(maker.game().position, played);

        maker.pick("anti-knight");
        QVERIFY(maker.state().heading.statesRules);
    }

    void aPuzzleThatIsPlayedAsDrawnIsRefused()
    {
        Maker maker;
        maker.enter("12");
        maker.hit(Qt::Key_Escape);
        maker.paste(drawnSample("ring"));
        maker.hit(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(maker.notice(), "That puzzle cannot be edited");
        QVERIFY(maker.typed().startsWith("12."));
    }
};

QTEST_MAIN(PublishingTest)

} // namespace publishing_test

#include "publishing_test.moc"
