#include "gui/course/learner.h"
#include "gui/window_rules.h"

#include <QAction>

namespace lesson_test {

using namespace ninefold;
using namespace ninefold::test;
using enum Technique;
using Kind = Activity::Kind;

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonByMouse()
    {
        Learner learner(referencePuzzle);
        learner.type(Cell(), 7);
        const GameId own = learner.game().id;
        learner.goOn(HiddenSingle);
        QCOMPARE(learner.text("title"), "Lesson");
        QCOMPARE(learner.text("subtitle"), "Hidden Single");
        const QString first = learner.body();
        learner.click("Next");
        QVERIFY(learner.text("cardCounter").startsWith("Example 2/"));
        learner.click("Back");
        QCOMPARE(learner.body(), first);
        while (learner.button("Next")) {
            QCOMPARE(faultIn(learner), "");
            learner.click("Next");
        }
        QCOMPARE(learner.card(), "How to spot it");
        learner.click("Try it");

        for (int drill = 1; drill <= 5; ++drill) {
            QCOMPARE(learner.card(), QString("Drill %1 of 5").arg(drill));
            QCOMPARE(learner.scene().shaded.empty(), drill > 3);
            QCOMPARE(learner.body().contains("The digit to enter is"), drill == 2 || drill == 4);
            learner.clickIn(learner.rightMove());
            QCOMPARE(learner.progressOf(HiddenSingle).partsDone(), drill + 1);
            learner.click(drill < 5 ? "Next drill" : "On to the puzzle");
        }
        QVERIFY(learner.body().contains("It needs Hidden Single"));
        QVERIFY(!learner.progressOf(HiddenSingle).isLearned());
        learner.fillIn();
        QCOMPARE(learner.text("winTitle"), "You have learned Hidden Single");
        QVERIFY(learner.text("winHelp").endsWith("Next comes Full House."));
        learner.click("My game");
        QCOMPARE(learner.game().id, own);
    }

    void aNewKindOffersItsLessonWhichLeadsBackToIt()
    {
        const Deal thermo{PuzzleKind().with(Rule::Thermo), Level::Easy};
        Learner learner;
        learner.session().dealer.deal(thermo);
        learner.settle();
        QCOMPARE(learner.card(), "How to play Thermo");
        QVERIFY(learner.button("Take the lesson"));
        learner.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(learner.text("chapterTitle"), "Thermometers");
        learner.press(Qt::Key_Escape);
        learner.click("Rules");
        learner.press(Qt::Key_L);
        QCOMPARE(learner.game().practiced, Thermometer);
        QVERIFY(learner.body().contains("Digits rise along a thermometer")
                && learner.body().contains('<'));
        learner.readExample();
        for (int drill = 1; drill <= 5; ++drill) {
            QCOMPARE(learner.scene().shaded.empty(), drill > 3);
            learner.clickIn(learner.rightMove());
            learner.click(drill < 5 ? "Next drill" : "On to the puzzle");
        }
        learner.fillIn();
        learner.click("Play Easy Thermo");
        QCOMPARE(learner.game().givens.layout().kind(), thermo.kind);
        learner.click("Rules");
        QVERIFY(!learner.game().practiced && !learner.button("Take the lesson"));
    }

    void whoeverErrsInEveryDrillIsHelpedOn()
    {
        Learner learner;
        learner.start(Exercise::Drill, Claiming);
        QStringList counters;
        while (learner.game().exercise == Exercise::Drill && counters.size() < 9) {
            counters << learner.card().mid(6, 1);
            for (int miss = 0; miss < 2; ++miss) {
                learner.enter(learner.wrongMove());
                learner.press(Qt::Key_Return);
            }
            const Step shown = firstStep(candidatesOf(learner.game().position), Claiming).value();
            QCOMPARE(learner.view().cursorCell(), shown.eliminations.front().cell);
            learner.enter(shown.eliminations.front());
            QCOMPARE(learner.body().endsWith("once more."), counters.size() == 5);
            learner.press(Qt::Key_Return);
        }
        QCOMPARE(counters.join(""), "123455");
        QCOMPARE(learner.game().exercise, Exercise::Puzzle);
    }

    void theKillerTrackBeginsWithItsRules()
    {
        Learner learner;
        learner.goOn(learner.course().nextLesson(Track::Killer).value());
        QCOMPARE(learner.card(), "How to play Killer");
        QVERIFY(learner.body().contains("In the shaded cells"));
        const Position shown = learner.game().position;
        learner.press(Qt::Key_5);
        QCOMPARE(learner.game().position, shown);
        learner.click("Next");
        QVERIFY(learner.body().startsWith("When only one cell of a cage is empty"));
        QVERIFY(!learner.body().contains("corner"));
    }

    void theIdeaComesFirstAndTheTipWithTheSpotting()
    {
        Learner learner;
        learner.goOn(XWing);
        while (learner.card() != "The idea")
            learner.click("Next");
        QVERIFY(learner.body().startsWith("In two rows"));
        while (learner.button("Next")) {
            QVERIFY(!learner.body().contains("To highlight"));
            learner.click("Next");
        }
        QVERIFY(learner.body().contains("To highlight"));
    }

    void aLessonThatWasQuitIsOfferedAgain()
    {
        Learner learner(referencePuzzle);
        learner.type(Cell(), 7);
        const GameId own = learner.game().id;
        learner.goOn(Pointing);
        learner.relaunch();
        QCOMPARE(learner.game().id, own);
        QVERIFY(learner.body().contains("You were learning Pointing"));
        learner.click("Go on with it");
        learner.readExample();
        learner.enter(learner.rightMove());
        learner.relaunch();
        learner.press(Qt::Key_L);
        QTRY_COMPARE_WITH_TIMEOUT(learner.card(), "Drill 2 of 5", patience);
        learner.click("My game");
        learner.relaunch();
        QCOMPARE(learner.card(), "");
    }

    void aKillersPuzzleKeepsTheCardOfItsCages()
    {
        Learner learner(referencePuzzle);
        learner.start(Exercise::Puzzle, CageCombinations);
        QCOMPARE(learner.card(), "The whole puzzle");
        learner.press(Qt::Key_Right);
        QVERIFY(!learner.display().card.value().chips.empty());
        learner.click("My game");
        QCOMPARE(learner.game().givens, gridOf(referencePuzzle));
    }

    void theWholePuzzleSurvivesAnotherGameAndARestart()
    {
        Learner learner(referencePuzzle);
        learner.type(Cell(), 7);
        const GameId own = learner.game().id;
        learner.start(Exercise::Puzzle, NakedPair);
        learner.fillIn(10);
        const Game begun = learner.game();

        learner.click("My game");
        QCOMPARE(learner.game().id, own);
        learner.relaunch();
        QCOMPARE(learner.game().id, own);
        learner.start(Exercise::Puzzle, NakedPair);
        QCOMPARE(learner.game().position, begun.position);

        learner.relaunch();
        QCOMPARE(learner.game().id, begun.id);
        QCOMPARE(learner.text("subtitle"), "Naked Pair");
        QCOMPARE(faultIn(learner), "");
        learner.wait(2);
        learner.fillIn();
        QCOMPARE(learner.progressOf(NakedPair).refresher.value().due(),
                 today() + Refresher::afterLesson);
        learner.relaunch();
        QCOMPARE(learner.game().id, own);
        QCOMPARE(learner.session().autosave.store().plays().size(), 1U);
    }

    void aPuzzleFromTheShelfIsStillADetour()
    {
        Learner learner(referencePuzzle);
        learner.type(Cell(), 7);
        const GameId own = learner.game().id;
        learner.start(Exercise::Puzzle, FullHouse);
        learner.fillIn(2);
        learner.click("My game");
        learner.press(Qt::Key_U, Qt::ControlModifier);
        learner.press(Qt::Key_Return);
        learner.fillIn();
        learner.press(Qt::Key_Return);
        QCOMPARE(learner.game().practiced, HiddenSingle);
        learner.click("My game");
        QCOMPARE(learner.game().id, own);
    }

    void aLookAtTheSolutionTeachesNothing()
    {
        Learner learner;
        learner.start(Exercise::Puzzle, Pointing);
        learner.choose("showSolution");
        learner.press(Qt::Key_Return);
        QVERIFY(!learner.progressOf(Pointing).isLearned());
        learner.press(Qt::Key_Return);
        QCOMPARE(learner.activity(), Kind::WholePuzzle);
    }

    void aTestPassesItsChapterDespiteAMistake()
    {
        Learner learner;
        learner.start(Exercise::Test, HiddenPair);
        QCOMPARE(learner.text("subtitle"), "Pairs and triples");
        learner.fillIn(1);
        const Candidate last = learner.answerAt(learner.digits().blankCells().first());
        learner.enter({last.cell, Digit(last.digit.value() % 9 + 1)});
        QCOMPARE(learner.card(), "Not quite");
        QVERIFY(!learner.button("Show me where"));
        learner.press(Qt::Key_Return);
        learner.press(Qt::Key_H);
        QCOMPARE(faultIn(learner), "");
        learner.enter(last);

        QCOMPARE(learner.text("winTitle"), "You are ready for Hard");
        QVERIFY(learner.course().isPassed(chapterOf(NakedPair)));
        QCOMPARE(learner.course().nextLesson(), XWing);
        learner.press(Qt::Key_Return);
        QVERIFY(!learner.game().practiced);
        QCOMPARE(learner.game().level, Level::Hard);
    }

    void helpEndsATest()
    {
        Learner learner;
        learner.start(Exercise::Test, Pointing);
        const GameId first = learner.game().id;
        learner.click("I need help");
        learner.click("End it");
        QVERIFY(learner.window().findChild<QAction*>("hint")->isEnabled());
        learner.fillIn();
        QCOMPARE(learner.text("winHelp"),
                 "The test had ended, so this puzzle does not pass the chapter.");
        QVERIFY(!learner.course().isPassed(chapterOf(Pointing)));
        learner.press(Qt::Key_R);
        QTRY_VERIFY_WITH_TIMEOUT(learner.display().moments, patience);
        learner.press(Qt::Key_Escape);
        learner.press(Qt::Key_Return);
        QVERIFY(learner.game().exercise == Exercise::Test && learner.game().id != first);
    }

    void nobodyIsCalledReadyWhoSkippedWhatTheLevelTakes()
    {
        Learner learner;
        learner.start(Exercise::Test, BugPlusOne);
        learner.fillIn();
        QCOMPARE(learner.text("winTitle"), "You have passed the test");
        QVERIFY(learner.text("winHelp").endsWith("Expert also takes X-Wing, so that comes next."));
        learner.press(Qt::Key_Return);
        QCOMPARE(learner.game().practiced, XWing);
    }
};

QTEST_MAIN(LessonTest)

} // namespace lesson_test

#include "lesson_test.moc"
