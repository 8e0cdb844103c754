#include "generator/generator.h"
#include "gui/activities/hint_activity.h"
#include "gui/panel/card.h"
#include "gui/player.h"
#include "logic/steps.h"
#include "solver/solver.h"

namespace pointing_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

Grid easyKiller()
{
    return generatePuzzle({.level = Level::Easy, .kind = PuzzleKind().with(Rule::Killer)}, Seed{1})
        ->givens;
}

bool opensHint(Player& player)
{
    player.press(Qt::Key_H);
    return QTest::qWaitFor([&] { return player.isIn(Activity::Kind::Hinting); }, patience);
}

} // namespace

class PointingTest : public QObject {
    Q_OBJECT

private slots:
    void aHintLeavesTheFlagsOfCheckInView()
    {
        Player player;
        const Grid givens = easyKiller();
        player.session().imports.play(Puzzle(Position{givens}));
        player.settle();
        const Grid solution = solve(givens).solution;
        const CellSet wrong{givens.blankCells().first(), std::ranges::max(givens.blankCells())};
        for (const Cell cell : wrong)
            player.type(cell, solution.digitAt(cell).value() % 9 + 1);
        player.press(Qt::Key_Return);
        QCOMPARE(player.scene().flagged, wrong);

        QVERIFY(opensHint(player));
        for (int stage = 0; stage < 3; ++stage) {
            QCOMPARE(player.scene().flagged, wrong);
            player.press(Qt::Key_H);
        }
    }

    void aScreenReaderIsToldWhatTheCardPointsAt()
    {
        Player player;
        const Grid givens = easyKiller();
        player.session().imports.play(Puzzle(Position{givens}));
        player.settle();
        const CandidateBoard board(givens);
        const NextStep next{firstStep(board, Technique::CageCombinations).value(), board};
        player.session().activities.start<HintActivity>(HintActivity::Mode::ShortWay,
                                                        std::vector<Waypoint>{{{givens}, next}});
        player.press(Qt::Key_H, {}, 2);
        QVERIFY(player.text("cardBody").contains("the shaded"));
        const QString spoken = player.window().findChild<Card*>("card")->accessibleName();
        QVERIFY2(spoken.contains(" cage at r") && !spoken.contains("shaded"), qPrintable(spoken));

        // Outside the cage, the board stays as the player left it.
        const CellSet cage = std::get<CageSumPattern>(next.step.pattern).cage.cells;
        for (const Cell cell : givens.blankCells())
            QCOMPARE(player.scene().position.marks[cell].notes,
                     cage.contains(cell) ? board.candidates(cell) : DigitSet());
    }
};

QTEST_MAIN(PointingTest)

} // namespace pointing_test

#include "pointing_test.moc"
