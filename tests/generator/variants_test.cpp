#include "core/puzzle_text.h"
#include "core/rules.h"
#include "generator/generator.h"
#include "logic/proof_checker.h"
#include "solver/solver.h"
#include "support/variants.h"

#if HAS_ILP
#include "ilp/model.h"
#endif

#include <QTest>

#include <algorithm>
#include <set>

// NINEFOLD_PUZZLES_PER_KIND=200 turns the sample of each kind into a survey.

namespace variants_test {

using namespace ninefold;
using test::keywordsOf;

namespace {

constexpr Seed seed{14};
constexpr PuzzleKind killer = PuzzleKind().with(Rule::Killer);

/// The others are in the test of setting.
std::vector<PuzzleKind> dugKinds()
{
    std::vector<PuzzleKind> kinds(dealtKinds().begin(), dealtKinds().end());
    std::erase_if(kinds, [](PuzzleKind kind) { return isSetByClues(kind); });
    return kinds;
}

bool isConnected(CellSet cells)
{
    CellSet reached{cells.first()};
    for (int round = 0; round < cells.size(); ++round) {
        for (const Cell cell : cells) {
            if (std::ranges::any_of(reached, [cell](Cell other) {
                    return std::abs(cell.row() - other.row())
                               + std::abs(cell.column() - other.column())
                           == 1;
                }))
                reached.insert(cell);
        }
    }
    return reached == cells;
}

/// Takes the steps that hints do, and checks the proof of each. Returns the hardest, or a flaw.
Result<Technique, std::string> walk(const GeneratedPuzzle& puzzle)
{
    CandidateBoard board(puzzle.givens);
    Technique hardest = allTechniques.front();
    while (!board.isFull()) {
        const std::optional<Step> step = nextStep(board, {.uniquenessProven = true});
        const std::string flaw = step ? test::flawIn(*step, board, puzzle.solution) : "No step";
        if (!flaw.empty())
            return flaw + ": " + toPuzzleText(puzzle.givens);
        hardest = std::max(hardest, step->technique);
        board.apply(*step);
    }
    return hardest;
}

void checkShapes(const Layout& layout)
{
    QVERIFY(std::ranges::all_of(layout.plan().regions, isConnected));
    for (const CellSet region : layout.plan().regions) {
        const HouseSet houses = layout.housesTouching(region);
        const bool isRectangle =
            (houses & allRows).size() * (houses & allColumns).size() == layout.side();
        QCOMPARE(isRectangle, !layout.kind().has(Rule::Jigsaw));
    }
    int caged = 0;
    for (const auto& [cells, sum] : layout.cages()) {
        QVERIFY(isConnected(cells) && cells.size() >= 2 && cells.size() <= 6 && sum);
        caged += cells.size();
    }
    QCOMPARE(caged, layout.kind().has(Rule::Killer) ? layout.cellCount() : 0);
    if (layout.side() == 9)
        QVERIFY(caged >= 2.7 * std::ssize(layout.cages()));
}

bool hasSymmetricRegions(const Layout& layout)
{
    const auto opposite = [&](Cell cell) {
        return layout.cellAt(layout.cellCount() - 1 - layout.numberOf(cell));
    };
    return std::ranges::all_of(layout.cells(), [&](Cell cell) {
        return layout.boxOf(opposite(cell))
               == layout.boxOf(opposite(layout.cellsOf(layout.boxOf(cell)).first()));
    });
}

/// By the integer program where there is one, since it shares nothing with the generator.
void checkUniqueness(const GeneratedPuzzle& puzzle)
{
    QVERIFY(isValidSolution(puzzle.solution) && extends(puzzle.solution, puzzle.givens));
    QVERIFY(solve(puzzle.givens) == (Outcome{Verdict::Unique, puzzle.solution}));
#if HAS_ILP
    ilp::Model model = *ilp::modelOf(puzzle.givens);
    model.constraints.push_back(ilp::differentFrom(puzzle.solution));
    const auto other = ilp::solve(model);
    QVERIFY(!other && other.error() == ilp::Failure::Infeasible);
#endif
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void everyDealtKindKeepsItsPromises_data()
    {
        QTest::addColumn<PuzzleKind>("kind");
        for (const PuzzleKind kind : dugKinds())
            QTest::newRow(keywordsOf(kind).c_str()) << kind;
    }
    void everyDealtKindKeepsItsPromises()
    {
        QFETCH(PuzzleKind, kind);
        const std::span<const Level> levels = levelsOf(kind);
        const std::size_t count = std::max<std::size_t>(
            levels.size(), qEnvironmentVariableIntValue("NINEFOLD_PUZZLES_PER_KIND"));
        for (std::size_t number = 0; number < count && !QTest::currentTestFailed(); ++number) {
            // One of each level; after that, the slow levels get a smaller share.
            const std::size_t choices = number % 50 < levels.size() ? levels.size() : 3;
            const Level level = levels[number % 50 % std::min(choices, levels.size())];
            const GeneratedPuzzle puzzle =
                *generatePuzzle(handsomeRequest(level, kind), seed, number);
            QVERIFY(puzzle.givens.layout().kind() == kind);
            checkShapes(puzzle.givens.layout());
            checkUniqueness(puzzle);

            const auto hardest = walk(puzzle);
            QVERIFY2(hardest, hardest ? "" : hardest.error().c_str());
            QCOMPARE(levelOf(*hardest), level);

            const CellSet givens = puzzle.givens.filledCells();
            QCOMPARE(givens.empty(), kind.has(Rule::Killer) && level > Level::Easy);
            const bool isMirrored =
                kind.has(Rule::Killer) && imageOf(givens, Symmetry::Mirror, kind.side) == givens;
            QVERIFY(isMirrored || imageOf(givens, Symmetry::Rotational, kind.side) == givens);
        }
    }

    void rulesCombineAtEverySize()
    {
        for (const int side : generatedSides) {
            for (unsigned bits = 1; bits < 1U << 4U; ++bits) {
                PuzzleKind kind{side};
                for (const Rule rule : {Rule::Killer, Rule::Jigsaw, Rule::Diagonal, Rule::Windoku})
                    kind = kind.with(rule, (bits >> unsigned(rule) & 1U) != 0);
                if (kind.has(Rule::Windoku) && side != 9)
                    continue;
                const Level level = side == 4 ? Level::Easy : Level::Medium;
                const GeneratedPuzzle puzzle =
                    *generatePuzzle({.level = level, .kind = kind}, seed);
                QVERIFY2(puzzle.givens.layout().kind() == kind, keywordsOf(kind).c_str());
                checkShapes(puzzle.givens.layout());
                QVERIFY(solve(puzzle.givens) == (Outcome{Verdict::Unique, puzzle.solution}));
            }
        }
    }

    void hintsFinishAPuzzleWithoutALevel()
    {
        for (const PuzzleKind kind : dugKinds())
            QVERIFY2(walk(*generatePuzzle({.kind = kind}, seed)), keywordsOf(kind).c_str());
    }

    void killersAreOftenSymmetricAndHardOnesHaveLongerCages()
    {
        constexpr int count = 12;
        for (const Level level : {Level::Medium, Level::Hard}) {
            int symmetric = 0;
            int longCages = 0;
            for (int number = 0; number < count; ++number) {
                const Grid givens =
                    generatePuzzle({.level = level, .kind = killer}, seed, number)->givens;
                const std::vector<Cage>& cages = givens.layout().cages();
                for (const Symmetry symmetry : {Symmetry::Rotational, Symmetry::Mirror}) {
                    symmetric += std::ranges::all_of(cages, [&](const Cage& cage) {
                        const CellSet image = imageOf(cage.cells, symmetry, killer.side);
                        return givens.layout().cageOf(image.first())->cells == image;
                    });
                }
                longCages += std::ranges::count_if(
                    cages, [](const Cage& cage) { return cage.cells.size() >= 5; });
                QCOMPARE(cages.size() <= 27, level == Level::Hard);
            }
            QCOMPARE_GE(symmetric, count / 2);
            QVERIFY2(level == Level::Hard ? longCages > 2 * count : longCages < count,
                     QByteArray::number(longCages));
        }
    }

    void everyJigsawHasRegionsOfItsOwn()
    {
        const PuzzleRequest request{.level = Level::Easy, .kind = PuzzleKind().with(Rule::Jigsaw)};
        std::set<LayoutPlan> plans;
        for (std::uint64_t number = 0; number < 30; ++number)
            plans.insert(generatePuzzle(request, seed, number)->givens.layout().plan());
        QCOMPARE(plans.size(), 30U);
    }

    void noSolutionObeysARuleThatItsPuzzleLacks_data()
    {
        QTest::addColumn<PuzzleKind>("kind");
        const PuzzleKind jigsaw = PuzzleKind().with(Rule::Jigsaw);
        std::vector kinds{jigsaw.with(Rule::Killer), jigsaw.with(Rule::Diagonal),
                          jigsaw.with(Rule::Windoku), PuzzleKind{12}.with(Rule::Jigsaw),
                          PuzzleKind{16}.with(Rule::Jigsaw)};
        // A 4x4 has so few solutions that many obey further rules by chance.
        std::ranges::copy_if(dugKinds(), std::back_inserter(kinds),
                             [](PuzzleKind kind) { return kind.side > 4; });
        for (const PuzzleKind kind : kinds)
            QTest::newRow(keywordsOf(kind).c_str()) << kind;
    }
    void noSolutionObeysARuleThatItsPuzzleLacks()
    {
        QFETCH(PuzzleKind, kind);
        constexpr int count = 40;
        int obedient = 0;
        int symmetric = 0;
        for (std::uint64_t number = 0; number < count; ++number) {
            const Grid solution =
                generatePuzzle(handsomeRequest(Level::Easy, kind), seed, number)->solution;
            const LayoutPlan& own = solution.layout().plan();
            std::vector<LayoutPlan> others(3, own);
            others[0].regions = boxesOf(usualBoxShape(kind.side).value());
            others[1] = own.with(Rule::Diagonal);
            others[2] = own.with(Rule::Windoku, kind.side == 9);
            obedient += std::ranges::any_of(others, [&](const LayoutPlan& other) {
                return other != own && isValidSolution(solution.on(*Layout::make(other)));
            });
            symmetric += hasSymmetricRegions(solution.layout());
        }
        QCOMPARE_LE(obedient, kind.side == 6 ? 1 : 0);
        if (kind.has(Rule::Jigsaw))
            QVERIFY2(symmetric > count / 4 && symmetric < count * 3 / 4,
                     QByteArray::number(symmetric));
    }

    void cluesAndTechniquesCanBeAskedFor()
    {
        for (const PuzzleRequest& request :
             {PuzzleRequest{.clues = 14, .kind = {6}},
              {.clues = 130, .symmetry = Symmetry::Mirror, .kind = {16}},
              {.level = Level::Medium, .clues = 3, .kind = killer}})
            QCOMPARE(generatePuzzle(request, seed)->givens.filledCells().size(), request.clues);

        const auto puzzle =
            generatePuzzle({.technique = Technique::InniesOuties, .kind = killer}, seed);
        QCOMPARE(*walk(*puzzle), Technique::InniesOuties);
    }

    void whatCannotBeMadeIsRefused()
    {
        using enum GenerateError::Code;
        const std::pair<PuzzleRequest, GenerateError> cases[] = {
            {{.kind = {7}}, {UnsupportedKind}},
            {{.kind = PuzzleKind{6}.with(Rule::Windoku)}, {UnsupportedKind}},
            {{.level = Level::Medium, .kind = {4}}, {LevelOutOfReach}},
            {{.technique = Technique::Nishio, .kind = {6}}, {LevelOutOfReach}},
            {{.technique = Technique::CageClash}, {TechniqueOfOtherKind}},
            {{.technique = Technique::UniqueRectangle1, .kind = killer}, {TechniqueOfOtherKind}},
            {{.clues = 4, .kind = {6}}, {TooFewClues, 5}},
            {{.clues = 37, .kind = {6}}, {TooManyClues, 36}},
            {{.clues = 15, .symmetry = Symmetry::Rotational, .kind = {6}}, {OddClues}},
        };
        for (const auto& [request, error] : cases)
            QVERIFY(generatePuzzle(request, seed).error() == error);
    }
};

QTEST_GUILESS_MAIN(VariantsTest)

} // namespace variants_test

#include "variants_test.moc"
