#include "game/study.h"
#include "gui/player.h"
#include "logic/steps.h"
#include "support/hints.h"

#include <algorithm>

namespace practice_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

void practice(Player& player, Technique technique)
{
    player.session().navigation.show(PageName::Learn, technique);
    player.click("practice");
    player.activate();
}

Step stepFor(const Player& player)
{
    return std::get<NextStep>(firstHintOn(player.game().position)).step;
}

Candidate answerAt(const Player& player, Cell cell)
{
    const Grid& givens = player.game().givens;
    return {cell, AnswerKey::of(givens, solve(givens))->solutionNear(givens).digitAt(cell)};
}

/// A false candidate that no step of the technique removes.
Candidate spareCandidate(const Player& player, Technique technique)
{
    CandidateBoard board = candidatesOf(player.game().position);
    for (const Step& step : allSteps(CandidateBoard(board), technique))
        board.apply(step);
    const Cell cell = board.bivalueCells().first();
    return {cell, board.candidates(cell).without(answerAt(player, cell).digit).first()};
}

void type(Player& player, Candidate candidate)
{
    player.type(candidate.cell, candidate.digit.value());
}

void clickIn(Player& player, Candidate candidate)
{
    if (player.view().cursorCell() != candidate.cell)
        player.click(candidate.cell);
    player.click(QString("digit%1").arg(candidate.digit.value()));
}

Standing standingOf(Player& player, Technique technique)
{
    return standingWith(technique, player.session().autosave.store().encounters());
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void eachMoveIsAnsweredByKeyboard()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_F);
        const Game own = player.game();
        practice(player, Technique::Pointing);
        QCOMPARE(player.text("title"), "Practice");
        QCOMPARE(player.text("subtitle"), "Pointing");
        const Position start = player.game().position;
        const Candidate right = stepFor(player).eliminations.front();
        const Candidate spare = spareCandidate(player, Technique::Pointing);

        type(player, spare);
        QCOMPARE(player.card(), "True, but not by this technique");
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().position, start);
        QCOMPARE(player.card(), "Practice: Pointing");

        type(player, answerAt(player, spare.cell));
        QCOMPARE(player.card(), "Wrong");
        QCOMPARE(player.scene().flagged, CellSet{spare.cell});
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.card(), "Practice: Pointing");

        type(player, right);
        QVERIFY(player.card().startsWith("Right: Pointing"));
        QCOMPARE(standingOf(player, Technique::Pointing), (Standing{.tried = 1, .misses = 1}));

        player.press(Qt::Key_Return);
        QVERIFY(player.game().givens != start.givens);
        type(player, stepFor(player).eliminations.front());
        QCOMPARE(standingOf(player, Technique::Pointing), (Standing{.tried = 2, .solved = 1}));

        const GameId second = player.game().id;
        player.press(Qt::Key_N);
        QTRY_VERIFY_WITH_TIMEOUT(player.game().id != second, patience);
        player.press(Qt::Key_Left, Qt::AltModifier);
        QTRY_COMPARE_WITH_TIMEOUT(player.game().id, own.id, patience);
        QCOMPARE(player.game().position, own.position);
        QCOMPARE(player.card(), "");
    }

    void aKillersMoveIsAnsweredByMouse()
    {
        Player player;
        const Grid glancedAt = player.game().givens;
        practice(player, Technique::CageLastCell);
        QCOMPARE(player.card(), "Practice: Last Cell of a Cage");
        const Candidate right = stepFor(player).placements.front();
        const DigitSet digits = player.game().givens.layout().digits();

        clickIn(player, {right.cell, digits.without(right.digit).first()});
        QCOMPARE(player.card(), "Wrong");
        player.click("Try again");
        clickIn(player, right);
        QVERIFY(player.card().startsWith("Right: Last Cell of a Cage"));
        player.click("×");
        QVERIFY(player.text("cardBody").startsWith("That step is done."));
        player.click("Another");
        QVERIFY(player.text("cardBody").startsWith("Find a digit"));
        player.click("My game");
        QCOMPARE(player.game().givens, glancedAt);
    }

    void practiceLeavesNothingOnTheShelf()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_F);
        const GameId own = player.game().id;
        for (const Technique technique : {Technique::HiddenSingle, Technique::NakedSingle}) {
            practice(player, technique);
            type(player, stepFor(player).placements.front());
        }
        player.relaunch();
        QCOMPARE(player.game().id, own);
        QCOMPARE(player.session().autosave.store().shelf(own).size(), 0U);
        QCOMPARE(player.session().autosave.store().plays().size(), 1U);
        QCOMPARE(standingOf(player, Technique::NakedSingle).solved, 1);
    }

    void undoAndRestartStopAtThePracticePosition()
    {
        Player player;
        practice(player, Technique::NakedPair);
        const Position start = player.game().position;
        type(player, stepFor(player).eliminations.front());
        player.press(Qt::Key_Z, Qt::ControlModifier, 3);
        QCOMPARE(player.game().position, start);
        player.press(Qt::Key_Y, Qt::ControlModifier);
        player.choose("restart");
        QCOMPARE(player.game().position, start);
    }

    void anAppliedHintEndsItWithoutCredit()
    {
        Player player;
        practice(player, Technique::HiddenSingle);
        player.press(Qt::Key_H);
        player.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(player.text("cardBody").startsWith("That step is done."),
                                 patience);
        QCOMPARE(standingOf(player, Technique::HiddenSingle), (Standing{.tried = 1, .misses = 1}));
    }

    void practiceCountsToLearnedAndLeadsOn()
    {
        Player player(referencePuzzle);
        const GameId own = player.game().id;
        player.session().settings.set(&Preferences::autoNotes, true);
        practice(player, Technique::FullHouse);
        for (int solved = 0; solved < Standing::drillsToLearn; ++solved) {
            QCOMPARE(player.text("cardCounter"), QString("%1 of 5").arg(solved));
            const Candidate answer = stepFor(player).placements.front();
            QVERIFY(player.scene().position.marks[answer.cell].notes.empty());
            type(player, answer);
            QCOMPARE(player.card() == "You have learned Full House", solved == 4);
            player.press(Qt::Key_Return);
        }
        QCOMPARE(player.page(), PageName::Learn);
        QVERIFY(QApplication::focusWidget()->accessibleName().startsWith("Hidden Single"));
        QCOMPARE(player.game().id, own);
    }
};

QTEST_MAIN(PracticeTest)

} // namespace practice_test

#include "practice_test.moc"
