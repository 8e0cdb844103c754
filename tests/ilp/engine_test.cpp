#include "core/rules.h"
#include "generator/generator.h"
#include "ilp/model.h"
#include "solver/solver.h"
#include "support/made_puzzles.h"
#include "support/planted_puzzles.h"
#include "support/puzzles.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <map>
#include <set>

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

std::uint64_t countByIlp(const Grid& puzzle, std::uint64_t limit)
{
    ilp::Model model = *ilp::modelOf(puzzle);
    std::uint64_t count = 0;
    for (; count < limit; ++count) {
        const auto found = ilp::solve(model);
        if (!found || !isValidSolution(*found))
            break;
        model.constraints.push_back(ilp::differentFrom(*found));
    }
    return count;
}

const std::set<ClueKind> refusedKinds{
    ClueKind::Renban,    ClueKind::Sandwich, ClueKind::BetweenLine, ClueKind::Lockout,
    ClueKind::Quadruple, ClueKind::XSum,     ClueKind::Skyscraper};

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

            ilp::Model model = *ilp::modelOf(puzzle);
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
        QCOMPARE(countByIlp(gridOf(fourSolutionPuzzle), 9), 4U);
    }

    void knowsCagesAndDiagonals()
    {
        const auto countOf = [](const LayoutPlan& plan) {
            return countByIlp(Grid(*Layout::make(plan)), 100);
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

    void countsWithEveryClueOrNamesIt()
    {
        Random random(Seed{23});
        std::set<ClueKind> modeled;
        std::set<ClueKind> refused;
        for (int round = 0; round < 3 * std::ssize(allClueKinds); ++round) {
            const Grid puzzle = plantedPuzzle(4, allClueKinds[round % allClueKinds.size()], random);
            if (const auto model = ilp::modelOf(puzzle); !model) {
                QVERIFY(puzzle.layout().plan().has(model.error()));
                refused.insert(model.error());
                continue;
            }
            QCOMPARE(countByIlp(puzzle, 25), countSolutions(puzzle, 25));
            for (const Clue& clue : puzzle.layout().clues())
                modeled.insert(clue.kind);
        }
        QCOMPARE(refused, refusedKinds);
        for (const ClueKind kind : allClueKinds)
            QVERIFY2(modeled.contains(kind) || refused.contains(kind), idOf(kind).data());
    }

    void aStopProvesNothing()
    {
        static const std::stop_source source;
        source.request_stop();
        QCOMPARE(ilp::solve(*ilp::modelOf(gridOf(sparsePuzzle)), source.get_token()).error(),
                 ilp::Failure::Undecided);
    }

    void glpsolSolvesTheFile_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"classic", "arrow-6a", "thermometer-6a", "antiknight-6a"})
            QTest::newRow(id) << id;
    }
    void glpsolSolvesTheFile()
    {
        QFETCH(QString, id);
        const Grid puzzle = id == "classic" ? gridOf(referencePuzzle) : madePuzzle(id).givens;
        const int side = puzzle.layout().side();
        if (QStandardPaths::findExecutable("glpsol").isEmpty())
            QSKIP("glpsol is not installed");
        const QTemporaryDir folder;
        QProcess glpsol;
        glpsol.start("glpsol", {"--lp", "/dev/stdin", "--output", folder.filePath("report")});
        glpsol.write(ilp::toLpFile(*ilp::modelOf(puzzle)).c_str());
        glpsol.closeWriteChannel();
        QVERIFY(glpsol.waitForFinished());
        QCOMPARE(glpsol.exitCode(), 0);
        QVERIFY(glpsol.readAll().contains(QByteArray::number(side * side * side)
                                          + " integer variables, all of which are binary"));

        QFile report(folder.filePath("report"));
        QVERIFY(report.open(QIODevice::ReadOnly));
        Grid grid(puzzle.sharedLayout());
        const QRegularExpression chosen(R"(x_(\d)_(\d)_(\d) +\* +1 )");
        for (const QRegularExpressionMatch& match : chosen.globalMatch(report.readAll()))
            grid.set(Cell::at(match.captured(1).toInt() - 1, match.captured(2).toInt() - 1),
                     Digit(match.captured(3).toInt()));
        QCOMPARE(grid, id == "classic" ? gridOf(referenceSolution) : madePuzzle(id).solution);
    }
};

QTEST_GUILESS_MAIN(EngineTest)

} // namespace engine_test

#include "engine_test.moc"
