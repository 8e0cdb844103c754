#include "core/rules.h"
#include "logic/grading.h"
#include "proof_checker.h"
#include "solver/solver.h"
#include "support/made_puzzles.h"
#include "support/plain_checker.h"
#include "support/random_clues.h"
#include "support/solve_path.h"

#include <QTest>

#include <set>

namespace clues_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

Cells inRow(int row, int first, int count)
{
    return listOf(blockAt(Cell::at(row, first), {count, 1}));
}

DigitSet digitsOf(std::initializer_list<int> values)
{
    DigitSet digits;
    for (const int value : values)
        digits.insert(Digit(value));
    return digits;
}

CandidateBoard boardWith(std::vector<Clue> clues,
                         const std::vector<std::pair<Cell, DigitSet>>& narrowed = {})
{
    CandidateBoard board{Grid(*Layout::make({.clues = std::move(clues)}))};
    for (const auto& [cell, digits] : narrowed) {
        if (digits.isSingle())
            board.place({cell, digits.first()});
        for (const Digit digit : board.candidates(cell) - digits)
            board.eliminate({cell, digit});
    }
    return board;
}

/// What the cell has left once all steps of the technique are taken, each of which must be sound.
DigitSet leftBy(Technique technique, CandidateBoard board, Cell cell)
{
    const CandidateBoard before = board;
    for (const Step& step : allSteps(before, technique)) {
        if (!flawIn(step, before).empty())
            return {};
        board.apply(step);
    }
    return board.candidates(cell);
}

/// The grid on a board with some more clues of the kinds, all of which it obeys.
Grid withRandomClues(Grid solution, const std::vector<ClueKind>& kinds, Random& random)
{
    for (const ClueKind kind : kinds) {
        for (int tries = 0, added = 0; tries < 150 && added < 3; ++tries) {
            const int side = solution.layout().side();
            const Clue clue = randomClue(kind, side, random);
            const auto alone = Layout::make({side, {}, {clue}});
            if (clue.cells.empty() || !alone || !isValidSolution(solution.on(*alone)))
                continue;
            LayoutPlan plan = solution.layout().plan();
            plan.clues.push_back(clue);
            solution = solution.on(*Layout::make(plan));
            ++added;
        }
    }
    return solution;
}

/// With some of the solution's digits, and some wrong candidates gone.
CandidateBoard partOf(const Grid& solution, Random& random)
{
    const Layout& layout = solution.layout();
    CandidateBoard board{Grid(solution.sharedLayout())};
    const auto filled = random.below(3);
    const auto spared = 2 + random.below(4);
    for (const Cell cell : layout.cells()) {
        if (random.below(8) < filled)
            board.place({cell, solution.digitAt(cell)});
        for (const Digit digit : board.candidates(cell).without(solution.digitAt(cell))) {
            if (random.below(spared) == 0)
                board.eliminate({cell, digit});
        }
    }
    return board;
}

} // namespace

class CluesTest : public QObject {
    Q_OBJECT

private slots:
    void eachTechniqueSeesWhatAPlayerWould()
    {
        using enum ClueKind;
        const Cells row = inRow(0, 0, 9);
        const Cells three = inRow(0, 0, 3);
        const Cell first = row[0];
        const Cell second = row[1];
        const Cell below = Cell::at(1, 0);

        QCOMPARE(leftBy(Technique::Thermometer, boardWith({{Thermometer, inRow(0, 0, 7)}}), row[6]),
                 digitsOf({7, 8, 9}));
        const Clue arrow{Arrow, inRow(0, 0, 4), {}, {first}};
        QCOMPARE(leftBy(Technique::ArrowSum, boardWith({arrow}), first), digitsOf({6, 7, 8, 9}));
        QCOMPARE(leftBy(Technique::ClueCombinations, boardWith({arrow}, {{first, digitsOf({7})}}),
                        second),
                 digitsOf({1, 2, 4}));
        QCOMPARE(leftBy(Technique::KropkiPair, boardWith({{BlackDot, {first, second}}}), first),
                 digitsOf({1, 2, 3, 4, 6, 8}));
        QCOMPARE(leftBy(Technique::XvPair, boardWith({{Xv, {first, second}, 10}}), first),
                 digitsOf({1, 2, 3, 4, 6, 7, 8, 9}));

        const CandidateBoard whispers =
            boardWith({{Whispers, three}}, {{first, digitsOf({1, 2, 3})}});
        QCOMPARE(leftBy(Technique::WhisperSides, whispers, row[2]), digitsOf({1, 2, 3, 4}));
        QCOMPARE(leftBy(Technique::TwoNeighbors, whispers, second),
                 digitsOf({1, 2, 3, 4, 5, 7, 8, 9}));

        const CandidateBoard renban = boardWith({{Renban, three}}, {{first, digitsOf({2})}});
        QCOMPARE(leftBy(Technique::RenbanRun, renban, second), digitsOf({1, 3, 4}));
        QVERIFY(!leftBy(Technique::ClueLockedDigit, renban, below).contains(Digit(3)));

        QCOMPARE(leftBy(Technique::SandwichCrusts, boardWith({{Sandwich, row, 35}}), first),
                 digitsOf({1, 9}));
        QCOMPARE(leftBy(Technique::SandwichFilling,
                        boardWith({{Sandwich, row, 6}},
                                  {{first, digitsOf({1})}, {row[3], digitsOf({9})}}),
                        second),
                 digitsOf({2, 4}));

        CandidateBoard knight = boardWith({{AntiKnight}});
        knight.eliminate(Digit(5), blockAt(Cell(), {3, 3}) - CellSet{row[2], Cell::at(2, 2)});
        QCOMPARE(leftBy(Technique::WidePointing, knight, Cell::at(1, 4)).size(), 8);

        // The two shafts take five cells of the top row, whose other four hold at most 30.
        const CandidateBoard arrows =
            boardWith({{Arrow, {Cell::at(1, 0), row[0], row[1]}, {}, {Cell::at(1, 0)}},
                       {Arrow, {Cell::at(1, 8), row[8], row[7], row[6]}, {}, {Cell::at(1, 8)}}});
        QCOMPARE(leftBy(Technique::ClueInnies, arrows, below), digitsOf({6, 7, 8, 9}));

        const CandidateBoard clash =
            boardWith({{Xv, {first, second}, 5}}, {{row[5], digitsOf({1, 4})}});
        QCOMPARE(leftBy(Technique::ClueClash, clash, first), digitsOf({2, 3, 5, 6, 7, 8, 9}));
    }

    void theCheckerRejectsWhatAClueDoesNotProve()
    {
        const CandidateBoard board = boardWith({{ClueKind::Thermometer, inRow(0, 0, 7)}});
        Step step = firstStep(board, Technique::Thermometer).value();
        QCOMPARE(flawIn(step, board).c_str(), "");
        step.eliminations.push_back({Cell::at(0, 6), Digit(7)});
        QVERIFY(!flawIn(step, board).empty());
    }

    /// Paths use only the steps that they need, so this asks every finder on boards that are a
    /// mess.
    void everyStepIsSoundAmongRandomClues()
    {
        const TechniqueSet tried =
            (TechniqueSet::all() - techniquesFor(PuzzleKind()))
            | TechniqueSet{Technique::Aic, Technique::GroupedAic, Technique::DynamicForcingChain};
        const int rounds = std::max(1, qEnvironmentVariableIntValue("NINEFOLD_WAYS_SAMPLE"));
        Random random(Seed{23});
        std::set<Technique> seen;
        for (int round = 0; round < rounds; ++round) {
            for (const ClueKind kind : allClueKinds) {
                const ClueKind other = allClueKinds[random.below(allClueKinds.size())];
                LayoutPlan plan{kind == ClueKind::Windows || random.below(3) == 0 ? 9 : 6};
                plan = plan.with(kind, shapeOf(kind) == ClueShape::Board);
                Grid start(*Layout::make(plan));
                start.set(Cell(), random.pick(start.layout().digits()));
                const std::optional<Grid> filled = findSolution(start);
                if (!filled)
                    continue;
                const Grid solution = withRandomClues(*filled, {kind, other}, random);
                QVERIFY(plain::isSolution(solution));
                const CandidateBoard board = partOf(solution, random);
                for (const Technique technique : allTechniques) {
                    std::vector<Step> steps = tried.contains(technique) ? allSteps(board, technique)
                                                                        : std::vector<Step>();
                    random.shuffle(steps);
                    for (const Step& step : steps | std::views::take(12)) {
                        QCOMPARE(flawIn(step, board, solution).c_str(), "");
                        QVERIFY2(retraced(step, board), std::string(idOf(technique)).c_str());
                        seen.insert(technique);
                    }
                }
            }
        }
        QVERIFY(seen.size() > 20);
    }

    /// A few of the puzzles need nested chains, which would take seconds.
    void theEasiestStepsAreSoundUnderEveryRule()
    {
        const SearchOptions options{.techniques = TechniqueSet::all()
                                                  - TechniqueSet{Technique::NestedForcingChain}};
        for (const MadePuzzle& puzzle : madePuzzles()) {
            CandidateBoard board(puzzle.givens);
            const SolvePath path = solvePath(board, options);
            for (const Step& step : path.steps) {
                const std::string flaw = flawIn(step, board, puzzle.solution);
                QVERIFY2(flaw.empty(), qPrintable(puzzle.id + ": " + flaw.c_str()));
                board.apply(step);
            }
            QCOMPARE(levelOf(puzzle.givens),
                     board.isFull() ? levelOf(path.hardestTechnique().value()) : Level::Extreme);
        }
    }

    void uniquenessTechniquesAreOffBesideAnyClue()
    {
        for (const Rule rule : allRules)
            QCOMPARE(techniquesFor(PuzzleKind().with(rule)).contains(Technique::UniqueRectangle1),
                     rule == Rule::Jigsaw);
    }
};

QTEST_GUILESS_MAIN(CluesTest)

} // namespace clues_test

#include "clues_test.moc"
