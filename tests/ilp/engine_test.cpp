#include "core/rules.h"
#include "generator/generator.h"
#include "ilp/model.h"
#include "solver/solver.h"
#include "support/puzzles.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace engine_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

/// As it is, with a given less, with a wrong digit that clashes with nothing, and with any digit.
Grid variationOf(const GeneratedPuzzle& generated, std::uint64_t kind, Random& random)
{
    Grid puzzle = generated.givens;
    const Cell blank = random.pick(puzzle.blankCells());
    const DigitSet wrong = legalDigits(puzzle, blank).without(generated.solution.digitAt(blank));
    if (kind == 1)
        puzzle.clear(random.pick(puzzle.filledCells()));
    else if (kind == 2 && !wrong.empty())
        puzzle.set(blank, random.pick(wrong));
    else if (kind == 3)
        puzzle.set(blank, random.pick(classic::digits));
    return puzzle;
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void isAWitnessForTheFastSolver()
    {
        Random random(Seed{8});
        std::map<Verdict, int> seen;
        for (std::uint64_t number = 0; number < 120; ++number) {
            const Grid puzzle =
                variationOf(*generatePuzzle({}, Seed{8}, number), number % 4, random);
            const Outcome fast = solve(puzzle);
            ++seen[fast.verdict];

            ilp::Model model = ilp::modelOf(puzzle);
            const auto first = ilp::solve(model);
            QCOMPARE(first.hasValue(), fast.verdict != Verdict::None);
            if (!first) {
                QCOMPARE(first.error(), ilp::Failure::Infeasible);
                continue;
            }
            QVERIFY(isValidSolution(*first) && extends(*first, puzzle));
            model.constraints.push_back(ilp::differentFrom(*first));
            const auto second = ilp::solve(model);
            QCOMPARE(second.hasValue(), fast.verdict == Verdict::Several);
            QVERIFY(second ? *second != *first : *first == fast.solution);
        }
        for (const Verdict verdict : {Verdict::None, Verdict::Unique, Verdict::Several})
            QVERIFY(seen[verdict] >= 20);
    }

    void findsEverySolutionByExclusion()
    {
        ilp::Model model = ilp::modelOf(gridOf(fourSolutionPuzzle));
        int count = 0;
        for (auto found = ilp::solve(model); found && count < 9; found = ilp::solve(model)) {
            model.constraints.push_back(ilp::differentFrom(*found));
            ++count;
        }
        QCOMPARE(count, 4);
    }

    void knowsCagesAndDiagonals()
    {
        const auto countOf = [](const LayoutPlan& plan) {
            ilp::Model model = ilp::modelOf(Grid(*Layout::make(plan)));
            std::uint64_t count = 0;
            for (auto found = ilp::solve(model); found && isValidSolution(*found);
                 found = ilp::solve(model)) {
                model.constraints.push_back(ilp::differentFrom(*found));
                ++count;
            }
            return count;
        };
        LayoutPlan plan{.side = 4,
                        .clues = {{ClueKind::FallingDiagonal}, {ClueKind::RisingDiagonal}}};
        QCOMPARE(countOf(plan), 48U);
        plan.addCage({{Cell::at(0, 0), Cell::at(0, 1)}, 5});
        plan.addCage({{Cell::at(1, 0), Cell::at(2, 1)}, std::nullopt});
        const std::uint64_t count = countSolutions(Grid(*Layout::make(plan)), 48);
        QVERIFY(count > 0 && count < 16);
        QCOMPARE(countOf(plan), count);
    }

    void aStopProvesNothing()
    {
        static const std::stop_source source;
        source.request_stop();
        QCOMPARE(ilp::solve(ilp::modelOf(gridOf(sparsePuzzle)), source.get_token()).error(),
                 ilp::Failure::Undecided);
    }

    void glpsolSolvesTheFile()
    {
        if (QStandardPaths::findExecutable("glpsol").isEmpty())
            QSKIP("glpsol is not installed");
        const QTemporaryDir folder;
        QProcess glpsol;
        glpsol.start("glpsol", {"--lp", "/dev/stdin", "--output", folder.filePath("report")});
        glpsol.write(ilp::toLpFile(ilp::modelOf(gridOf(referencePuzzle))).c_str());
        glpsol.closeWriteChannel();
        QVERIFY(glpsol.waitForFinished());
        QCOMPARE(glpsol.exitCode(), 0);
        QVERIFY(glpsol.readAll().contains("729 integer variables, all of which are binary"));

        QFile report(folder.filePath("report"));
        QVERIFY(report.open(QIODevice::ReadOnly));
        Grid grid;
        const QRegularExpression chosen(R"(x_(\d)_(\d)_(\d) +\* +1 )");
        for (const QRegularExpressionMatch& match : chosen.globalMatch(report.readAll()))
            grid.set(Cell::at(match.captured(1).toInt() - 1, match.captured(2).toInt() - 1),
                     Digit(match.captured(3).toInt()));
        QCOMPARE(toLine(grid), referenceSolution);
    }
};

QTEST_GUILESS_MAIN(EngineTest)

} // namespace engine_test

#include "engine_test.moc"
