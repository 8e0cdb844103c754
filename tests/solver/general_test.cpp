#include "core/line.h"
#include "core/random.h"
#include "core/rules.h"
#include "solver/general/search.h"
#include "solver/solver.h"
#include "support/cages.h"

#include <QTest>

#include <map>

namespace general_test {

using namespace ninefold;

namespace {

Grid emptyBoard(const LayoutPlan& plan)
{
    return Grid(*Layout::make(plan));
}

/// The groups of cells that have the same letter, leaving out dots.
std::vector<CellSet> areasOf(std::string_view letters, int side)
{
    std::map<char, CellSet> byLetter;
    for (int number = 0; number < side * side; ++number)
        byLetter[letters[number]].insert(Cell::at(number / side, number % side));
    std::vector<CellSet> areas;
    for (const auto& [letter, cells] : byLetter) {
        if (letter != '.')
            areas.push_back(cells);
    }
    return areas;
}

/// Knows nothing but the rules.
std::uint64_t countByTrial(Grid grid)
{
    if (!obeysRules(grid) || grid.isFull())
        return obeysRules(grid) ? 1 : 0;
    const Cell cell = grid.blankCells().first();
    std::uint64_t count = 0;
    for (const Digit digit : legalDigits(grid, cell)) {
        grid.set(cell, digit);
        count += countByTrial(grid);
    }
    return count;
}

/// Of one to four cells, mostly next to each other. Some have no sum, and some cells no cage.
std::vector<Cage> randomCagesOn(const Grid& solution, Random& random)
{
    std::vector<Cage> cages;
    for (CellSet free = solution.layout().cells(); !free.empty();) {
        Cage cage;
        DigitSet digits;
        for (int left = 1 + random.below(4); left > 0 && !free.empty(); --left) {
            const Cell cell = random.below(4) == 0 ? random.pick(free) : free.first();
            if (!digits.contains(solution.digitAt(cell)))
                cage.cells.insert(cell);
            digits.insert(solution.digitAt(cell));
            free.erase(cell);
        }
        if (random.below(8) > 0)
            cage.sum = sumOf(solution, cage.cells);
        cages.push_back(cage);
    }
    return cages;
}

} // namespace

class GeneralTest : public QObject {
    Q_OBJECT

private slots:
    void countsTheKnownNumbersOfGrids()
    {
        QCOMPARE(countSolutions(emptyBoard({.side = 4}), 1000), 288U);
        const LayoutPlan diagonal{
            .side = 4, .clues = {{ClueKind::FallingDiagonal}, {ClueKind::RisingDiagonal}}};
        QCOMPARE(countSolutions(emptyBoard(diagonal), 1000), 48U);
        // 28,200,960 grids, in 720 orders of the first row.
        const Grid six = *parseLine("123456" + std::string(30, '.'), *Layout::make({.side = 6}));
        QCOMPARE(countSolutions(six, 100'000), 39'168U);
    }

    void agreesWithTrialAndError()
    {
        const std::vector jigsaw = areasOf("AABBBBCAAABBCDAEEECDDEFECCDFFECDDFFF", 6);
        const LayoutPlan plans[] = {{.side = 4},
                                    {.side = 6, .clues = {{ClueKind::RisingDiagonal}}},
                                    {.side = 6, .regions = jigsaw},
                                    {.clues = {{ClueKind::Windows}}}};
        Random random(Seed{3});
        std::map<Verdict, int> seen;
        for (int round = 0; round < 300; ++round) {
            LayoutPlan plan = plans[round % std::size(plans)];
            const Grid empty = emptyBoard(plan);
            const Grid solution =
                *general::search(general::Network(empty.layout()), empty, {.random = &random})
                     .first;
            QVERIFY(isValidSolution(solution));
            if (random.below(3) > 0)
                std::ranges::copy(test::cageClues(randomCagesOn(solution, random)),
                                  std::back_inserter(plan.clues));

            Grid puzzle = solution.on(*Layout::make(plan));
            for (int blanks = 0; blanks < 5 * plan.side; ++blanks)
                puzzle.clear(random.pick(empty.layout().cells()));
            if (random.below(3) == 0)
                puzzle.set(random.pick(puzzle.blankCells()), random.pick(empty.layout().digits()));

            const std::uint64_t count = countByTrial(puzzle);
            QCOMPARE(countSolutions(puzzle, count + 1), count);
            const Outcome outcome = solve(puzzle);
            QCOMPARE(outcome.verdict == Verdict::Unique, count == 1);
            QCOMPARE(isValidSolution(outcome.solution) && extends(outcome.solution, puzzle),
                     count > 0);
            ++seen[outcome.verdict];
        }
        for (const Verdict verdict : {Verdict::None, Verdict::Unique, Verdict::Several})
            QVERIFY(seen[verdict] >= 10);
    }

    void fillsEveryEmptyBoard()
    {
        for (const int side : {4, 6, 8, 9, 10, 12, 14, 15, 16}) {
            for (const bool hasDiagonal : {false, true}) {
                const Outcome outcome =
                    solve(emptyBoard(LayoutPlan{side}.with(Rule::Diagonal, hasDiagonal)));
                QCOMPARE(outcome.verdict, Verdict::Several);
                QVERIFY(isValidSolution(outcome.solution));
            }
        }
    }

    void refutesAJigsawThatCannotBeFilled()
    {
        // The last cell of row 1 and the first of row 2 hold the same digit, unless a cage forbids
        // it.
        const auto regions = areasOf("AAAAAAAAB"
                                     "ABBBBBBBB"
                                     "CCCCCCCCC"
                                     "DDDDDDDDD"
                                     "EEEEEEEEE"
                                     "FFFFFFFFF"
                                     "GGGGGGGGG"
                                     "HHHHHHHHH"
                                     "IIIIIIIII",
                                     9);
        LayoutPlan plan{.regions = regions};
        QVERIFY(findSolution(emptyBoard(plan)));
        plan.addCage({{Cell::at(0, 8), Cell::at(1, 0)}, std::nullopt});
        QVERIFY(!findSolution(emptyBoard(plan)));
    }

    void aSearchCanBeStopped()
    {
        static const std::stop_source source;
        source.request_stop();
        const Grid board = emptyBoard({.side = 16});
        QCOMPARE(solve(board, source.get_token()), (Outcome{Verdict::None, board}));
        QVERIFY(!findSolution(board, source.get_token()));
        QCOMPARE(countSolutions(board, 1'000'000'000, source.get_token()), 0U);
    }
};

QTEST_GUILESS_MAIN(GeneralTest)

} // namespace general_test

#include "general_test.moc"
