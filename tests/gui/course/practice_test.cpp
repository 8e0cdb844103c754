#include "gui/course/learner.h"
#include "gui/window_rules.h"

namespace practice_test {

using namespace ninefold;
using namespace ninefold::test;
using enum Technique;

namespace {

/// A false candidate that no step of the technique removes.
Candidate spareCandidate(const Learner& learner, Technique technique)
{
    CandidateBoard board = candidatesOf(learner.game().position);
    for (const Step& step : allSteps(CandidateBoard(board), technique))
        board.apply(step);
    const Cell cell = board.bivalueCells().first();
    return {cell, board.candidates(cell).without(learner.answerAt(cell).digit).first()};
}

void type(Learner& learner, Candidate candidate)
{
    learner.type(candidate.cell, candidate.digit.value());
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void eachMoveIsAnsweredByKeyboard()
    {
        Learner learner(referencePuzzle);
        learner.press(Qt::Key_F);
        const Game own = learner.game();
        learner.start(Exercise::Practice, Pointing);
        QCOMPARE(learner.text("title"), "Practice");
        QCOMPARE(learner.text("subtitle"), "Pointing");
        QVERIFY(learner.body().startsWith("Use Pointing: a box keeps a digit to one"));
        const Position start = learner.game().position;
        const Candidate right = learner.rightMove();
        const Candidate spare = spareCandidate(learner, Pointing);

        type(learner, spare);
        QCOMPARE(learner.card(), "True, but not by this technique");
        learner.press(Qt::Key_Return);
        QCOMPARE(learner.game().position, start);
        QCOMPARE(learner.card(), "Pointing");
        QVERIFY(!learner.display().frame.value().drawing.shaded.empty());
        QVERIFY(learner.display().frame.value().drawing.marks.empty());

        type(learner, learner.answerAt(spare.cell));
        QCOMPARE(learner.card(), "Wrong");
        QCOMPARE(learner.scene().flagged, CellSet{spare.cell});
        QCOMPARE(learner.game().position, start);

        type(learner, right);
        QVERIFY(learner.card().startsWith("Right: Pointing"));
        learner.press(Qt::Key_Return);
        QVERIFY(learner.game().givens != start.givens);
        type(learner, learner.rightMove());
        QCOMPARE(learner.progressOf(Pointing).drills, 2);

        const GameId second = learner.game().id;
        learner.press(Qt::Key_N);
        QTRY_VERIFY_WITH_TIMEOUT(learner.game().id != second, patience);
        learner.press(Qt::Key_Left, Qt::AltModifier);
        QTRY_COMPARE_WITH_TIMEOUT(learner.game().id, own.id, patience);
        QCOMPARE(learner.game().position, own.position);
        QCOMPARE(learner.card(), "");
    }

    void aKillersMoveIsAnsweredByMouse()
    {
        Learner learner;
        const Grid glancedAt = learner.game().givens;
        learner.start(Exercise::Practice, CageLastCell);
        const Candidate right = learner.rightMove();

        learner.clickIn(learner.wrongMove());
        learner.click("×");
        QCOMPARE(learner.digits(), learner.game().position.digits());
        learner.clickIn(learner.wrongMove());
        QCOMPARE(learner.card(), "Wrong");
        learner.click("Try again");
        learner.clickIn(right);
        QVERIFY(learner.card().startsWith("Right: Last Cell of a Cage"));
        learner.click("×");
        QVERIFY(learner.body().startsWith("That step is done."));
        learner.click("Another");
        QVERIFY(learner.body().startsWith("Find a cage with one empty cell"));
        learner.click("My game");
        QCOMPARE(learner.game().givens, glancedAt);
    }

    void aNoteIsRemovedAsTheCardSays()
    {
        Learner learner;
        learner.start(Exercise::Drill, NakedPair);
        const Step step = firstStep(candidatesOf(learner.game().position), NakedPair).value();
        QCOMPARE(learner.view().cursorCell(), step.eliminations.front().cell);
        QVERIFY(learner.body().endsWith("type its digit or use the pad."));
        learner.clickIn(step.eliminations.front());
        QVERIFY(learner.card().startsWith("Right"));

        learner.click("Next drill");
        learner.click("Digit");
        QVERIFY(learner.body().endsWith("with Shift, or choose Note and use the pad."));
        const Candidate right = learner.rightMove();
        learner.type(right.cell, right.digit.value(), Qt::ShiftModifier);
        QVERIFY(learner.card().startsWith("Right"));
    }

    void aWrongDigitIsTakenBack()
    {
        Learner learner;
        learner.start(Exercise::Drill, FullHouse);
        const Position start = learner.game().position;
        const Candidate right = learner.rightMove();
        learner.enter(learner.wrongMove());
        QCOMPARE(learner.card(), "Wrong");
        QVERIFY(learner.body().endsWith("\nYour move has been taken back."));
        QCOMPARE(learner.game().position, start);
        learner.enter(right);
        QVERIFY(learner.card().startsWith("Right"));

        learner.press(Qt::Key_Escape);
        QVERIFY(learner.body().startsWith("That step is done."));
        learner.press(Qt::Key_Return);
        QCOMPARE(learner.card(), "Drill 2 of 5");
    }

    void aNoteIsNotAddedWhereOneIsToBeRemoved()
    {
        Learner learner;
        learner.start(Exercise::Drill, Pointing);
        const Position start = learner.game().position;
        const Cell cell = learner.view().cursorCell();
        learner.enter({cell, (start.layout().digits() - start.marks[cell].notes).first()});
        QCOMPARE(learner.body(), "The task is to remove a note, not to add one.");
        learner.press(Qt::Key_Delete);
        QCOMPARE(learner.card(), "Remove one note");
        QCOMPARE(learner.game().position, start);
    }

    void theExampleLeadsBackToTheSameDrill()
    {
        Learner learner;
        learner.start(Exercise::Drill, CageCombinations);
        const Position start = learner.scene().position;
        const QString task = learner.body();
        const std::vector<std::function<void()>> waysBack{[&] { learner.press(Qt::Key_Escape); },
                                                          [&] { learner.click("My drill"); },
                                                          [&] { learner.readExample(); }};
        for (const auto& goBack : waysBack) {
            learner.click("Example");
            QCOMPARE(learner.activity(), Activity::Kind::Example);
            QVERIFY(learner.digits() != start.digits());
            QCOMPARE(faultIn(learner), "");
            goBack();
            QCOMPARE(learner.scene().position, start);
            QCOMPARE(learner.body(), task);
        }
        learner.enter(learner.rightMove());
        QCOMPARE(learner.progressOf(CageCombinations).drills, 1);
    }

    void noSettingOrKeyMakesTheStep()
    {
        Learner learner;
        learner.session().settings.set(&Preferences::autoNotes, true);
        for (const Technique technique : {NakedSingle, CageCombinations}) {
            learner.start(Exercise::Practice, technique);
            const Position start = learner.game().position;
            learner.press(Qt::Key_F);
            learner.session().settings.set(&Preferences::autoNotes, technique != NakedSingle);
            QCOMPARE(learner.scene().position, start);
        }
    }

    void practiceLeavesNothingOnTheShelf()
    {
        Learner learner(referencePuzzle);
        learner.press(Qt::Key_F);
        const GameId own = learner.game().id;
        for (const Technique technique : {HiddenSingle, NakedSingle}) {
            learner.start(Exercise::Practice, technique);
            type(learner, learner.rightMove());
        }
        learner.relaunch();
        QCOMPARE(learner.game().id, own);
        QCOMPARE(learner.session().autosave.store().shelf(own).size(), 0U);
        QCOMPARE(learner.session().autosave.store().plays().size(), 1U);
        QCOMPARE(learner.progressOf(NakedSingle).solved, 1);
    }

    void undoAndRestartStopAtThePracticePosition()
    {
        Learner learner;
        learner.start(Exercise::Practice, NakedPair);
        const Position start = learner.game().position;
        type(learner, learner.rightMove());
        learner.press(Qt::Key_Z, Qt::ControlModifier, 3);
        QCOMPARE(learner.game().position, start);
        learner.press(Qt::Key_Y, Qt::ControlModifier);
        learner.choose("restart");
        QCOMPARE(learner.game().position, start);
    }

    void aHintShowsTheDrillsOwnStepAndApplyingItEarnsNothing()
    {
        Learner learner;
        learner.start(Exercise::Drill, XWing);
        learner.press(Qt::Key_H, {}, 2);
        QVERIFY(learner.card().startsWith("X-Wing"));
        learner.press(Qt::Key_Return);
        QVERIFY(learner.body().startsWith("The hint has made that step."));
        learner.press(Qt::Key_Return);
        QCOMPARE(learner.card(), "Drill 1 of 5");

        learner.press(Qt::Key_H, {}, 3);
        learner.enter(learner.rightMove());
        QCOMPARE(learner.progressOf(XWing).drills, 1);
    }

    void aPositionThatIsPlayedToItsEndLeadsOn()
    {
        Learner learner;
        learner.start(Exercise::Drill, FullHouse);
        learner.enter(learner.rightMove());
        learner.fillIn();
        QCOMPARE(learner.text("winTitle"), "Solved!");
        learner.press(Qt::Key_Return);
        QCOMPARE(learner.card(), "Drill 2 of 5");
    }

    void aRarerTechniqueHasAnExampleAndPractice()
    {
        Learner learner;
        learner.goOn(RemotePair);
        learner.readExample();
        QCOMPARE(learner.game().exercise, Exercise::Practice);
        learner.enter(learner.rightMove());
        QCOMPARE(learner.progressOf(RemotePair).solved, 1);
        QCOMPARE(learner.course().nextLesson(), FullHouse);
    }
};

QTEST_MAIN(PracticeTest)

} // namespace practice_test

#include "practice_test.moc"
