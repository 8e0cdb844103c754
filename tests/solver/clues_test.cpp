#include "solver/general/backtracker.h"
#include "solver/general/learner.h"
#include "solver/solver.h"
#include "support/made_puzzles.h"
#include "support/planted_puzzles.h"

#include <QTest>

#include <map>

namespace clues_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

/// The solver would leave a short search to the backtracker.
general::Findings learnedFindings(const Grid& puzzle, const general::Query& query)
{
    const general::Network quick(puzzle.layout());
    general::Propagator start(quick);
    general::applyPuzzle(puzzle, query, start);
    if (!start.propagate())
        return {};
    return general::searchAndLearn(general::Network(quick, start.state().candidates), puzzle,
                                   query);
}

general::Findings backtrackedFindings(const Grid& puzzle, const general::Query& query)
{
    return general::backtrack(general::Network(puzzle.layout()), puzzle, query);
}

Clue sumClueOn(const Grid& solution, const Cells& cells, ClueKind kind = ClueKind::Cage)
{
    int sum = 0;
    for (const Cell cell : cells)
        sum += solution.digitAt(cell).value();
    return {kind, cells, sum};
}

} // namespace

class CluesTest : public QObject {
    Q_OBJECT

private slots:
    void everyMadePuzzleHasItsSolution()
    {
        QVERIFY(madePuzzles().size() > 100);
        for (const auto& [id, json, givens, solution] : madePuzzles()) {
            QVERIFY2(solve(givens) == (Outcome{Verdict::Unique, solution}), qPrintable(id));
            const general::Findings learned = learnedFindings(givens, {.limit = 2});
            QVERIFY2(learned.count == 1 && learned.first == solution, qPrintable(id));
        }
    }

    void countsAsThePlainCheckerDoes_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("limit");
        QTest::addColumn<int>("roundsOfEachKind");
        QTest::newRow("4x4") << 4 << 300 << 8;
        QTest::newRow("6x6") << 6 << 100 << 4;
    }
    void countsAsThePlainCheckerDoes()
    {
        QFETCH(int, side);
        QFETCH(int, limit);
        QFETCH(int, roundsOfEachKind);
        Random random(Seed{5});
        std::map<std::uint64_t, int> seen;
        for (int round = 0; round < roundsOfEachKind * std::ssize(allClueKinds); ++round) {
            const ClueKind kind = allClueKinds[round % allClueKinds.size()];
            if (kind == ClueKind::Windows && side == 6)
                continue;
            const Grid puzzle = plantedPuzzle(side, kind, random);
            const std::uint64_t count = plain::countSolutions(puzzle, limit);
            QCOMPARE(countSolutions(puzzle, limit), count);
            const general::Query query{.limit = std::uint64_t(limit)};
            for (const auto& found :
                 {learnedFindings(puzzle, query), backtrackedFindings(puzzle, query)}) {
                QCOMPARE(found.count, count);
                QVERIFY(count == 0 || plain::isSolution(*found.first));
            }
            ++seen[count < 2 ? count : count < query.limit ? 2 : 3];
        }
        for (const int sort : {0, 1, 2})
            QVERIFY(seen[sort] >= 3);
    }

    void learnsNothingFalseFromSums()
    {
        Random random(Seed{6});
        const Grid empty(*Layout::make({.side = 6}));
        for (int round = 0; round < 40; ++round) {
            const Grid solution = *backtrackedFindings(empty, {.random = &random}).first;
            LayoutPlan plan{.side = 6};
            for (int column = 0; column < 3; ++column) {
                plan.clues.push_back(sumClueOn(solution, rayFrom(Cell::at(0, column), {1, 1}, 6),
                                               ClueKind::LittleKiller));
                plan.clues.push_back(sumClueOn(solution, rayFrom(Cell::at(5, column), {-1, 1}, 6),
                                               ClueKind::LittleKiller));
                const Cell start = Cell::at(int(random.below(6)), int(random.below(4)));
                plan.clues.push_back(sumClueOn(solution, listOf(blockAt(start, {3, 1}))));
            }
            const Grid puzzle(*Layout::make(plan));
            const general::Query all{.limit = 1'000'000};
            const std::uint64_t count = backtrackedFindings(puzzle, all).count;
            QVERIFY(count > 0);
            QCOMPARE(learnedFindings(puzzle, all).count, count);
        }
    }

    void forgetsNoSolutionWithItsNogoods()
    {
        const LayoutPlan plan{.side = 6, .clues = {{ClueKind::AntiKnight}}};
        const Grid puzzle(*Layout::make(plan));
        const general::Query all{.limit = 1'000'000};
        const std::uint64_t count = backtrackedFindings(puzzle, all).count;
        QVERIFY(count > 2000);
        QCOMPARE(learnedFindings(puzzle, all).count, count);
    }

    void digitsCannotBeSwappedBesideAClue()
    {
        // 1 leads to no solution in the first cell, but the other digits do.
        const Cells line{Cell::at(0, 1), Cell::at(0, 0)};
        const Grid puzzle(*Layout::make({.side = 4, .clues = {{ClueKind::Thermometer, line}}}));
        QCOMPARE(countSolutions(puzzle, 1000), 288U / 2);
    }

    void heedsTheExcludedCandidate()
    {
        for (const auto& [id, json, givens, solution] : madePuzzles()) {
            const Cell cell = givens.blankCells().first();
            const Candidate right{cell, solution.digitAt(cell)};
            QVERIFY2(!findSolutionWithout(givens, right), qPrintable(id));
            QVERIFY2(learnedFindings(givens, {.excluded = right}).count == 0, qPrintable(id));
        }
    }

    void heedsMoreSumsThanThereAreTasks()
    {
        const Grid& solution = madePuzzle("thermometer-9a").solution;
        LayoutPlan plan;
        for (const Cell cell : solution.layout().cells()) {
            for (const Cell other : solution.layout().cells()) {
                if (cell < other && (cell.row() == other.row() || cell.column() == other.column()))
                    plan.clues.push_back(sumClueOn(solution, {cell, other}));
            }
        }
        const Grid puzzle(*Layout::make(plan));
        QVERIFY(general::Network(puzzle.layout()).constraints.size() > general::Task::capacity);
        QCOMPARE(solve(puzzle), (Outcome{Verdict::Unique, solution.on(puzzle.sharedLayout())}));

        // The last sum is one of those that share a task.
        plan = puzzle.layout().plan();
        *plan.clues.back().value += plan.clues.back().value < 17 ? 1 : -1;
        QCOMPARE(solve(Grid(*Layout::make(plan))).verdict, Verdict::None);
    }

    void slowGuessesCountAsSeveral()
    {
        const Clue sandwich{ClueKind::Sandwich, rayFrom(Cell(), {0, 1}, 12), 30};
        const Grid puzzle(*Layout::make({.side = 12, .clues = {sandwich}}));
        const general::Network network(puzzle.layout());
        general::Propagator propagator(network);
        QVERIFY(propagator.propagate() && propagator.work() > 0);
        const general::Query query{.mostGuesses = 10};
        QVERIFY(!query.endsAfter(10, 0) && query.endsAfter(9, 2 * general::workOfGuess));
    }

    void theLearnerCanBeStopped()
    {
        static const std::stop_source source;
        source.request_stop();
        const Grid puzzle(*Layout::make({.clues = {{ClueKind::NonConsecutive}}}));
        QVERIFY(learnedFindings(puzzle, {.stop = source.get_token()}).wasCutShort);
        QVERIFY(learnedFindings(puzzle, {.mostGuesses = 3}).wasCutShort);
        QVERIFY(plain::isSolution(*learnedFindings(puzzle, {}).first));
    }
};

QTEST_GUILESS_MAIN(CluesTest)

} // namespace clues_test

#include "clues_test.moc"
