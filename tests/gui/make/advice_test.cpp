#include "core/rules.h"
#include "generator/generator.h"
#include "gui/make/maker.h"
#include "support/made_puzzles.h"
#include "text/names.h"
#include "text/teaching/lessons.h"

namespace advice_test {

using namespace ninefold;
using namespace ninefold::test;

const QString blankSix(36, '.');

QString numberedCages(int firstSum)
{
    // The rows of a solved 4x4, cut into dominoes.
    QString text(16, '.');
    for (int place = 0; const int sum : {firstSum, 7, 7, 3, 3, 7, 7, 3}) {
        const int row = place / 2 + 1;
        const int column = place++ % 2 * 2 + 1;
        text += QString(" %1=r%2c%3+r%2c%4").arg(sum).arg(row).arg(column).arg(column + 1);
    }
    return text;
}

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void thePossibleDigitsAreThoseOfSomeSolution()
    {
        Maker maker;
        maker.enter(fourSolutionPuzzle);
        QVERIFY(!maker.shown().position.hasProgress());
        maker.hit(Qt::Key_B, Qt::AltModifier);
        const Grid givens = gridOf(fourSolutionPuzzle);
        for (const Cell cell : givens.blankCells()) {
            for (const Digit digit : classic::digits) {
                Grid tried = givens;
                tried.set(cell, digit);
                QCOMPARE(maker.shown().position.marks[cell].notes.contains(digit),
                         findSolution(tried).has_value());
            }
        }
        maker.hit(Qt::Key_B, Qt::AltModifier);
        QVERIFY(!maker.shown().position.hasProgress());
    }

    void oneSolutionHasALevelAndSpareGivens()
    {
        Maker maker;
        maker.enter(referencePuzzle);
        const Grid givens = gridOf(referencePuzzle);
        const Assessment rated = *assess(givens, {});
        QVERIFY(maker.findings().startsWith(Names::level(rated.level())));
        QVERIFY(maker.findings().contains(TechniqueNames::of(rated.hardest.value())));
        CellSet spare;
        for (const Cell cell : givens.filledCells()) {
            Grid fewer = givens;
            fewer.clear(cell);
            spare.assign(cell, countSolutions(fewer, 2) == 1);
        }
        QVERIFY(maker.findings().contains(QString("%1 givens are not needed").arg(spare.size())));
        // Whoever copies a puzzle has no use for the marks.
        QVERIFY(maker.shown().shaded.empty());
        maker.hit(Qt::Key_N, Qt::AltModifier);
        QCOMPARE(maker.shown().shaded, spare);
    }

    void aNeedlessClueIsLit()
    {
        const MadePuzzle& made = madePuzzle("thermometer-6a");
        const Cell cell = made.givens.blankCells().first();
        Maker maker;
        maker.enter();
        maker.paste(made.json);
        maker.pick(made.solution.digitAt(cell).value() % 2 == 0 ? "even" : "odd");
        maker.walkTo(cell);
        maker.hit(Qt::Key_Space);
        maker.pick("markNeedless");
        const Layout& layout = maker.draft().layout();
        QVERIFY(std::ranges::any_of(maker.shown().litClues, [&](ClueId id) {
            return layout.clue(id) == maker.state().draft.clues().back();
        }));
    }

    void withoutASolutionTheClashIsNamed()
    {
        Maker maker;
        maker.enter();
        // Neither clue has a fault by itself, and the given and the dot take no part.
        maker.paste(blankSix.chopped(1) + "1 3=r1c1+r1c2 4=r1c4+r1c5 white-dot=r4c1+r4c2");
        maker.awaitVerdict();
        QCOMPARE(maker.verdict(), "No solution");
        QCOMPARE(maker.findings(), "These cannot all hold:\n• Cage at row 1, column 1\n"
                                   "• Cage at row 1, column 4");
        QCOMPARE(maker.shown().litClues.size(), 2U);
        QVERIFY(maker.shown().flagged.empty() && !maker.button("share")->isEnabled());
    }

    void aWrongSumIsFoundByTheTotal()
    {
        Maker maker;
        maker.paste(numberedCages(4));
        QTRY_VERIFY(maker.text("cardBody").startsWith("The sums make 41, not 40."));
        maker.click("Fix it…");
        maker.awaitVerdict();
        QVERIFY(maker.findings().startsWith("The sums make 41, not 40."));
        QVERIFY(maker.shown().shaded.size() == 4 && maker.shown().shaded.contains(Cell()));
        maker.hit(Qt::Key_C, Qt::AltModifier);
        maker.typeKeys("3");
        QVERIFY(maker.verdict().endsWith("solutions"));
    }

    void aWrongSumIsFoundByTryingEachCage()
    {
        const Grid killer =
            generatePuzzle(handsomeRequest(Level::Medium, PuzzleKind().with(Rule::Killer)), Seed{1})
                ->givens;
        LayoutPlan plan = killer.layout().plan();
        const auto cage = std::ranges::find_if(
            plan.clues, [](const Clue& each) { return each.cells.size() == 3 && each.value < 20; });
        const int rightSum = cage->value.value()++;
        Maker maker;
        maker.session().navigation.show(PageName::Make, Puzzle(killer.on(*Layout::make(plan))));
        QTRY_COMPARE_WITH_TIMEOUT(maker.shown().shaded, cage->area(), patience);
        QVERIFY(maker.findings().contains(QString("With %1 for the shaded cage").arg(rightSum)));
    }

    void eachGivenGetsItsMirrorImage()
    {
        Maker maker;
        maker.enter("5");
        maker.pick("mirror-rotational");
        maker.typeKeys("3");
        const CellSet pairs{Cell(), Cell::at(0, 1), Cell::at(8, 7), Cell::at(8, 8)};
        QCOMPARE(maker.draft().givens.filledCells(), pairs);
        QVERIFY(maker.typed().startsWith("53") && findSolution(maker.draft().givens));
        maker.hit(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(maker.draft().givens.filledCells(), (CellSet{Cell(), Cell::at(8, 8)}));
        maker.hit(Qt::Key_Backspace);
        QVERIFY(maker.draft().givens.filledCells().empty());
    }

    void aDraftIsFinishedForALevel()
    {
        Maker maker;
        maker.enter("53");
        maker.pick("mirror-mirror");
        const Grid begun = maker.draft().givens;
        maker.pick("finish-medium");
        const Grid finished = maker.draft().givens;
        QVERIFY(extends(finished, begun));
        QCOMPARE(assess(finished, {})->level(), Level::Medium);
        QCOMPARE(imageOf(finished.filledCells(), Symmetry::Mirror, 9), finished.filledCells());
        QCOMPARE(maker.notice(), QString("Added %1 givens").arg(finished.filledCells().size() - 4));
        maker.hit(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(maker.draft().givens, begun);
    }

    void aLongSearchSaysSoAndCanBeStopped()
    {
        QFile file(fixturePath("paper/killer-16x16-endless.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        Maker maker;
        maker.enter();
        maker.paste(QString::fromUtf8(file.readAll()));
        QTRY_COMPARE(maker.verdict(), "Checking…");
        maker.press(Qt::Key_Escape);
        QCOMPARE(maker.page(), PageName::Make);
        QVERIFY(!maker.session().draftBoard().isBusy());
        QCOMPARE(maker.verdict(), "Not checked");
        maker.click("Check again");
        QTRY_COMPARE(maker.verdict(), "Checking…");
        maker.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(!maker.session().draftBoard().isBusy());
    }
};

QTEST_MAIN(AdviceTest)

} // namespace advice_test

#include "advice_test.moc"
