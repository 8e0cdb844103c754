#include "core/neighbors.h"
#include "generator/critique.h"
#include "generator/generator.h"
#include "solver/solver.h"
#include "support/planted_puzzles.h"
#include "support/typos.h"

#include <QTest>

#include <algorithm>
#include <bit>

namespace critique_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

Grid boardOf(std::vector<Clue> clues, int side = 9)
{
    return Grid(*Layout::make({side, {}, std::move(clues)}));
}

Grid with(Grid grid, Cell cell, int digit)
{
    grid.set(cell, Digit(digit));
    return grid;
}

GeneratedPuzzle dealt(PuzzleKind kind, std::uint64_t number = 0)
{
    return *generatePuzzle({.level = Level::Medium, .kind = kind}, Seed{25}, number);
}

PuzzleParts partsOf(const Grid& puzzle)
{
    return {puzzle.filledCells(), puzzle.layout().clues()};
}

/// Each of the parts by itself.
std::vector<PuzzleParts> eachOf(const PuzzleParts& parts)
{
    std::vector<PuzzleParts> each;
    for (const Cell cell : parts.givens)
        each.push_back({{cell}, {}});
    for (const Clue& clue : parts.clues)
        each.push_back({{}, {clue}});
    return each;
}

PuzzleParts operator-(PuzzleParts parts, const PuzzleParts& taken)
{
    parts.givens -= taken.givens;
    for (const Clue& clue : taken.clues)
        std::erase(parts.clues, clue);
    return parts;
}

Grid only(const PuzzleParts& parts, const Grid& puzzle)
{
    LayoutPlan plan = puzzle.layout().plan();
    plan.clues = parts.clues;
    return without(puzzle.on(*Layout::make(plan)), puzzle.filledCells() - parts.givens);
}

/// By the plain rules. The dots, letters, minima and maxima that are left out demand nothing, but
/// still free their cells.
bool canBeFilled(const PuzzleParts& parts, const Grid& puzzle)
{
    LayoutPlan plan = only(parts, puzzle).layout().plan();
    for (const Clue& clue : (partsOf(puzzle) - parts).clues) {
        if (shapeOf(clue.kind) == ClueShape::Edge || clue.kind == ClueKind::Minimum
            || clue.kind == ClueKind::Maximum)
            plan.clues.push_back(clue);
    }
    const plain::Rules rules(plan);
    std::vector<plain::Demand> demands = rules.demands;
    std::erase_if(demands,
                  [&](const plain::Demand& each) { return each.clue >= parts.clues.size(); });
    demands.push_back({0, rules.cells, [](const plain::Masks&) { return true; }});
    plain::Masks masks{};
    for (const Cell cell : puzzle.layout().cells())
        masks[cell.index()] = parts.givens.contains(cell) ? 1U << puzzle.digitAt(cell).value()
                                                          : puzzle.layout().digits().bits() << 1;
    return plain::fill(rules, demands, masks);
}

bool isMinimalClash(const PuzzleParts& parts, const Grid& puzzle)
{
    return (parts - partsOf(puzzle)).empty() && !canBeFilled(parts, puzzle)
           && std::ranges::all_of(eachOf(parts), [&](const PuzzleParts& one) {
                  return canBeFilled(parts - one, puzzle);
              });
}

/// Whether any set of so many parts has no solution.
bool hasClashOfSize(int size, const Grid& puzzle)
{
    const std::vector<PuzzleParts> each = eachOf(partsOf(puzzle));
    for (unsigned chosen = 0; chosen < 1U << each.size(); ++chosen) {
        if (std::popcount(chosen) != size)
            continue;
        PuzzleParts parts = partsOf(puzzle);
        for (std::size_t index = 0; index < each.size(); ++index)
            parts = (chosen >> index & 1U) != 0 ? parts : parts - each[index];
        if (!canBeFilled(parts, puzzle))
            return true;
    }
    return false;
}

void addEveryKind()
{
    QTest::addColumn<ClueKind>("kind");
    QTest::addColumn<int>("side");
    for (const ClueKind kind : allClueKinds) {
        for (const int side : {4, 6}) {
            if (kind != ClueKind::Windows || side == 4)
                QTest::addRow("%s-%d", std::string(idOf(kind)).c_str(), side) << kind << side;
        }
    }
}

/// Two cages fill each row.
LayoutPlan rowsInCages(int rows)
{
    LayoutPlan plan;
    for (int row = 0; row < rows; ++row) {
        plan.addCage({blockAt(Cell::at(row, 0), {4, 1}), 20});
        plan.addCage({blockAt(Cell::at(row, 4), {5, 1}), 25});
    }
    return plan;
}

} // namespace

class CritiqueTest : public QObject {
    Q_OBJECT

private slots:
    void trueCandidatesAreThoseOfSomeSolution_data() { addEveryKind(); }
    void trueCandidatesAreThoseOfSomeSolution()
    {
        QFETCH(ClueKind, kind);
        QFETCH(int, side);
        Random random(Seed{1}, std::uint64_t(kind));
        const Grid puzzle = plantedPuzzle(side, kind, random);
        CandidateTable expected;
        for (const Cell cell : puzzle.layout().cells()) {
            for (const Digit digit : puzzle.layout().digits())
                expected[cell].assign(
                    digit, puzzle[cell].value_or(digit) == digit
                               && plain::countSolutions(with(puzzle, cell, digit.value()), 1) == 1);
        }
        QVERIFY(trueCandidates(puzzle, {}) == expected);
    }

    void oneGivenOnALargeBoardRulesOutOnlyItsPeers()
    {
        for (const int side : {9, 16}) {
            const Grid puzzle = with(boardOf({}, side), Cell(), 3);
            const CandidateTable candidates = trueCandidates(puzzle, {}).value();
            QVERIFY(candidates[Cell()] == DigitSet{Digit(3)});
            for (const Cell cell : puzzle.blankCells())
                QVERIFY(candidates[cell] == legalDigits(puzzle, cell));
        }
    }

    void needlessPartsLeaveTheSameOneSolution_data() { addEveryKind(); }
    void needlessPartsLeaveTheSameOneSolution()
    {
        QFETCH(ClueKind, kind);
        QFETCH(int, side);
        Random random(Seed{2}, std::uint64_t(kind));
        Grid puzzle = plantedPuzzle(side, kind, random);
        for (int left = 5; left > 0 && solve(puzzle).verdict == Verdict::None; --left)
            puzzle = plantedPuzzle(side, kind, random);
        const Outcome outcome = solve(puzzle);
        if (outcome.verdict == Verdict::None) {
            // Some rules leave a small board no solution at all.
            QCOMPARE(plain::countSolutions(puzzle, 1), 0);
            return;
        }
        while (solve(puzzle).verdict == Verdict::Several) {
            const Cell cell = random.pick(puzzle.blankCells());
            puzzle.set(cell, outcome.solution[cell]);
        }
        PuzzleParts expected = partsOf(puzzle);
        for (const PuzzleParts& one : eachOf(partsOf(puzzle))) {
            const Grid rest = only(partsOf(puzzle) - one, puzzle);
            if (plain::countSolutions(rest, 2) != 1
                || !plain::isSolution(outcome.solution.on(rest.sharedLayout())))
                expected = expected - one;
        }
        QVERIFY(needlessParts(puzzle, outcome.solution, {}) == expected);
    }

    void aDotThatANegativeRuleWouldForbidIsNeeded()
    {
        const Grid solution = findSolution(boardOf({}, 4)).value();
        LayoutPlan plan{4, {}, {{ClueKind::NegativeXv}}};
        for (const Cell cell : solution.layout().cells()) {
            for (const Cell next : neighborsOf(cell) & solution.layout().cells()) {
                if (cell < next && sumOf(solution, {cell, next}) == 5)
                    plan.clues.push_back({ClueKind::Xv, {cell, next}, 5});
            }
        }
        QVERIFY(plan.clues.size() > 1);
        const Grid full = solution.on(*Layout::make(plan));
        QVERIFY(needlessParts(full, full, {}).value().clues
                == std::vector<Clue>{{ClueKind::NegativeXv}});
    }

    void aClashIsASmallestOne_data() { addEveryKind(); }
    void aClashIsASmallestOne()
    {
        QFETCH(ClueKind, kind);
        QFETCH(int, side);
        Random random(Seed{3}, std::uint64_t(kind));
        Grid puzzle = plantedPuzzle(side, kind, random);
        while (solve(puzzle).verdict != Verdict::None)
            puzzle = mistyped(puzzle, random);
        const PuzzleParts clash = clashingParts(puzzle, {}).value();
        QVERIFY(isMinimalClash(clash, puzzle));
        QVERIFY(clashingParts(puzzle, {}) == clash);
        if (partsOf(puzzle).size() <= 14)
            QVERIFY(!hasClashOfSize(clash.size() - 1, puzzle));
    }

    void twoEqualGivensClashByThemselves()
    {
        for (const PuzzleKind kind :
             {PuzzleKind(), PuzzleKind{16}, PuzzleKind().with(Rule::Thermo)}) {
            const Grid puzzle = dealt(kind).givens;
            const Cell given = puzzle.filledCells().first();
            const Cell twin =
                (puzzle.layout().cellsOf({HouseKind::Row, given.row()}) & puzzle.blankCells())
                    .first();
            const Grid broken = with(puzzle, twin, puzzle.digitAt(given).value());
            QVERIFY(clashingParts(broken, {}) == (PuzzleParts{{given, twin}, {}}));
        }
    }

    void aGivenClashesWithOneClue()
    {
        const Grid puzzle = dealt(PuzzleKind().with(Rule::Thermo)).givens;
        const Clue& thermometer = puzzle.layout().clues().front();
        const Cell bulb = thermometer.cells.front();
        const Grid broken = with(without(puzzle, puzzle.cellsWith(Digit(9))), bulb, 9);
        QVERIFY(clashingParts(broken, {}) == (PuzzleParts{{bulb}, {thermometer}}));
    }

    void aGivenClashesWithACageThatItIsNotIn()
    {
        const Clue three{ClueKind::Cage, {Cell::at(0, 0), Cell::at(0, 1)}, 3};
        const Grid puzzle = boardOf({three, {ClueKind::Cage, {Cell::at(4, 0), Cell::at(4, 1)}, 9}});
        const Grid broken = with(with(puzzle, Cell::at(0, 8), 2), Cell::at(5, 5), 2);
        QVERIFY(clashingParts(broken, {}) == (PuzzleParts{{Cell::at(0, 8)}, {three}}));
    }

    void aNegativeRuleIsNotBlamedWhereADotLiftsIt()
    {
        // Without the dot, its two givens and the rule would be a smaller clash than the true one.
        const Cells dotted{Cell::at(0, 0), Cell::at(0, 1)};
        const Clue cage{ClueKind::Cage, {Cell::at(8, 0), Cell::at(8, 1), Cell::at(8, 2)}, 16};
        Grid puzzle = boardOf({{ClueKind::NegativeXv}, {ClueKind::Xv, dotted, 5}, cage});
        puzzle = with(with(puzzle, dotted[0], 2), dotted[1], 3);
        puzzle = with(with(with(puzzle, cage.cells[0], 8), cage.cells[1], 5), cage.cells[2], 2);
        QVERIFY(clashingParts(puzzle, {}) == (PuzzleParts{setOf(cage.cells), {cage}}));
    }

    void regionsThatCannotBeFilledClashWithNothing()
    {
        // The first region makes its stray cell equal the last of the top row, which is above it.
        const CellSet first = blockAt(Cell(), {3, 1}).with(Cell::at(1, 3));
        const CellSet second = blockAt(Cell(), {4, 2}) - first;
        const Grid empty(*Layout::make(
            {4,
             {first, second, blockAt(Cell::at(2, 0), {2, 2}), blockAt(Cell::at(2, 2), {2, 2})}}));
        QCOMPARE(plain::countSolutions(empty, 1), 0);
        QVERIFY(clashingParts(with(with(empty, Cell(), 1), Cell::at(0, 1), 1), {}).value().empty());
    }

    void aTypoInARealPuzzleIsAmongFewPartsThatClash()
    {
        Random random(Seed{4});
        for (const Rule rule : {Rule::Killer, Rule::Thermo}) {
            const Grid puzzle = dealt(PuzzleKind().with(rule)).givens;
            Grid broken = mistyped(puzzle, random);
            while (solve(broken).verdict != Verdict::None)
                broken = mistyped(puzzle, random);
            const PuzzleParts clash = clashingParts(broken, {}).value();
            QVERIFY(solve(only(clash, broken)).verdict == Verdict::None);
            QVERIFY(2 * clash.size() < partsOf(broken).size());
            for (const PuzzleParts& one : eachOf(clash))
                QVERIFY(findSolution(only(clash - one, broken)));
        }
    }

    void aFullKillerMakes406()
    {
        LayoutPlan plan = dealt(PuzzleKind().with(Rule::Killer)).givens.layout().plan();
        QVERIFY(!sumMismatchOf(**Layout::make(plan)));
        Clue& cage = *std::ranges::find_if(
            plan.clues, [](const Clue& each) { return each.cells.size() == 3 && each.value < 24; });
        ++cage.value.value();
        const Grid broken(*Layout::make(plan));
        const SumMismatch mismatch = sumMismatchOf(broken.layout()).value();
        QCOMPARE(mismatch.stated, 406);
        QCOMPARE(mismatch.needed, 405);
        QVERIFY(mismatch.cells == broken.layout().cells());
        QVERIFY(mismatch.suspects.containsAll(cage.area()));
        QCOMPARE(std::ranges::count(clashingParts(broken, {}).value().clues, cage), 1);
    }

    void aMissedTotalIsNarrowedToItsHouses()
    {
        const CellSet secondRow = blockAt(Cell::at(1, 0), {9, 1});
        const auto mismatchOf = [](const LayoutPlan& plan) {
            return sumMismatchOf(**Layout::make(plan));
        };

        LayoutPlan whole = rowsInCages(9);
        whole.clues[2].value = 21;
        QVERIFY(mismatchOf(whole) == (SumMismatch{Grid().layout().cells(), 406, 405, secondRow}));
        const Grid broken(*Layout::make(whole));
        QVERIFY(clashingParts(broken, {}) == (PuzzleParts{{}, {whole.clues[2], whole.clues[3]}}));

        // Two slips that cancel leave the board's total as it should be.
        whole.clues[4].value = 19;
        QVERIFY(mismatchOf(whole) == (SumMismatch{secondRow, 46, 45, secondRow}));

        LayoutPlan some = rowsInCages(2);
        QVERIFY(!mismatchOf(some));
        some.clues[3].value = 23;
        QVERIFY(mismatchOf(some) == (SumMismatch{secondRow, 43, 45, secondRow}));
        some.clues[2].value.reset();
        QVERIFY(!mismatchOf(some));
    }

    void nothingComesBackOnceStopped()
    {
        static const std::stop_source source;
        source.request_stop();
        const auto [puzzle, solution] = dealt(PuzzleKind().with(Rule::Thermo));
        QVERIFY(!trueCandidates(puzzle, source.get_token()));
        QVERIFY(!needlessParts(puzzle, solution, source.get_token()));
        QVERIFY(
            !clashingParts(with(with(puzzle, Cell(), 1), Cell::at(0, 1), 1), source.get_token()));
    }
};

QTEST_GUILESS_MAIN(CritiqueTest)

} // namespace critique_test

#include "critique_test.moc"
