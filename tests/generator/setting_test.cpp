#include "core/puzzle_text.h"
#include "generator/assessment.h"
#include "generator/generator.h"
#include "logic/grading.h"
#include "logic/proof_checker.h"
#include "support/plain_checker.h"
#include "support/variants.h"

#include <QTest>

#include <algorithm>
#include <set>

// The kinds with lines, dots, sandwiches or knights. NINEFOLD_PUZZLES_PER_KIND=100 turns the sample
// of each into a survey.

namespace setting_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

constexpr Seed seed{23};
constexpr PuzzleKind thermo = PuzzleKind().with(Rule::Thermo);

void addKinds(std::span<const PuzzleKind> kinds)
{
    for (const PuzzleKind kind : kinds) {
        if (isSetByClues(kind))
            QTest::newRow(keywordsOf(kind).c_str()) << kind;
    }
}

bool isLine(const Clue& clue)
{
    return shapeOf(clue.kind) == ClueShape::Line || shapeOf(clue.kind) == ClueShape::Arrow;
}

bool isSymmetric(const Grid& givens, Symmetry symmetry)
{
    const int side = givens.layout().side();
    std::set<std::pair<ClueKind, CellSet>> clues;
    std::set<std::pair<ClueKind, CellSet>> images;
    for (const Clue& clue : givens.layout().clues()) {
        clues.emplace(clue.kind, clue.area());
        images.emplace(clue.kind, imageOf(clue.area(), symmetry, side));
    }
    return clues == images && imageOf(givens.filledCells(), symmetry, side) == givens.filledCells();
}

void checkPlainForms(const Layout& layout)
{
    for (const Clue& clue : layout.clues()) {
        QVERIFY(clue.partners.size() <= 1);
        QVERIFY(!clue.cells.empty() || !needsClues(ruleOf(clue.kind)));
        if (const auto usual = usualValueOf(clue.kind, layout.side()))
            QCOMPARE(clue.value, usual);
    }
}

void checkLinesAreUntangled(const Layout& layout)
{
    CellSet taken;
    // Two steps cross where they have the same middle.
    std::set<std::pair<int, int>> middles;
    for (const Clue& clue : layout.clues() | std::views::filter(isLine)) {
        QVERIFY(!taken.intersects(clue.area()) && clue.area().size() == std::ssize(clue.cells));
        taken |= clue.area();
        Offset before;
        int turnBefore = 0;
        for (std::size_t index = 1; index < clue.cells.size(); ++index) {
            const Cell from = clue.cells[index - 1];
            const Cell to = clue.cells[index];
            const Offset step = from.offsetTo(to);
            QCOMPARE(std::max(std::abs(step.rows), std::abs(step.columns)), 1);
            QVERIFY(middles.emplace(from.row() + to.row(), from.column() + to.column()).second);
            QVERIFY(step.rows * before.rows + step.columns * before.columns >= 0);
            const int turn = step.rows * before.columns - step.columns * before.rows;
            QVERIFY(turn * turnBefore >= 0);
            before = step;
            turnBefore = turn;
        }
    }
}

void checkSpread(const Layout& layout)
{
    CellSet covered;
    std::set<std::size_t> lengths;
    for (const Clue& clue : layout.clues()) {
        covered |= clue.area();
        lengths.insert(clue.cells.size());
        if (isLine(clue) && clue.cells.size() > 3) {
            Cells bar =
                rayFrom(clue.cells[0], clue.cells[0].offsetTo(clue.cells[1]), layout.side());
            bar.resize(std::min(bar.size(), clue.cells.size()));
            QVERIFY(clue.cells != bar);
        }
    }
    if (!covered.empty())
        QCOMPARE_GE((layout.housesTouching(covered) & allBoxes).size(),
                    layout.side() - (layout.kind().has(Rule::AntiKnight) ? 3 : 1));
    if (!isAnyMix(choiceFor(layout.kind())) && isLine(layout.clues().front()))
        QCOMPARE_GE(lengths.size(), 2U);
}

void checkGivens(const Grid& givens, Level level)
{
    const bool isBare = givens.layout().treatsDigitsAlike();
    const int mostOf81 = level == Level::Easy ? (isBare ? 27 : 21) : (isBare ? 23 : 14);
    QCOMPARE_LE(givens.filledCells().size() * 81, mostOf81 * givens.layout().cellCount());

    CandidateBoard board(givens);
    advance(board, Level::Easy);
    QVERIFY(board.blankCells() != givens.blankCells());
}

void checkSolutions(const GeneratedPuzzle& puzzle)
{
    const Layout& layout = puzzle.givens.layout();
    QVERIFY(plain::isSolution(puzzle.solution));
    QVERIFY(without(puzzle.solution, puzzle.givens.blankCells()) == puzzle.givens);
    QCOMPARE(plain::countSolutions(puzzle.givens, 2), 1);
    for (const Rule rule : allRules) {
        if (layout.kind().has(rule) && rule != Rule::Jigsaw) {
            const Grid plainer = puzzle.givens.on(*Layout::make(layout.plan().with(rule, false)));
            QCOMPARE(plain::countSolutions(plainer, 2), 2);
        }
    }
}

/// Where a quarter of the blanks are filled, the steps still turn to the clues.
bool usesCluesLate(const Grid& givens)
{
    CandidateBoard board(givens);
    while (const std::optional<Step> step = nextStep(board)) {
        if (4 * board.blankCells().size() <= 3 * givens.blankCells().size()
            && !isClassicTechnique(step->technique))
            return true;
        board.apply(*step);
    }
    return false;
}

void checkPuzzle(PuzzleKind kind, Level level, std::uint64_t number)
{
    const GeneratedPuzzle puzzle = *generatePuzzle(handsomeRequest(level, kind), seed, number);
    const Layout& layout = puzzle.givens.layout();
    QCOMPARE(isAnyMix(kind) ? choiceFor(layout.kind()) : layout.kind(), kind);
    checkSolutions(puzzle);
    QCOMPARE(flawInPath(puzzle.givens, puzzle.solution), "");
    QCOMPARE(levelOf(puzzle.givens), level);
    QVERIFY(layout.treatsDigitsAlike() || usesCluesLate(puzzle.givens));
    checkPlainForms(layout);
    checkLinesAreUntangled(layout);
    checkSpread(layout);
    checkGivens(puzzle.givens, level);
    if (QTest::currentTestFailed())
        qInfo("%s", toPuzzleText(puzzle.givens).c_str());
}

} // namespace

class SettingTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindKeepsItsPromises_data()
    {
        QTest::addColumn<PuzzleKind>("kind");
        addKinds(dealtKinds());
    }
    void everyKindKeepsItsPromises()
    {
        QFETCH(PuzzleKind, kind);
        const std::span<const Level> levels = levelsOf(kind);
        QCOMPARE_GE(levels.back(), kind.side == 9 ? Level::Hard : Level::Easy);
        const std::size_t count = std::max<std::size_t>(
            levels.size(), qEnvironmentVariableIntValue("NINEFOLD_PUZZLES_PER_KIND"));
        for (std::size_t number = 0; number < count && !QTest::currentTestFailed(); ++number)
            checkPuzzle(kind, levels[number % levels.size()], number);
    }

    void everyMixtureKeepsThemToo_data()
    {
        QTest::addColumn<PuzzleKind>("kind");
        addKinds(dealtMixtures(6));
        addKinds(dealtMixtures(9));
        addKinds(std::array{thermo.with(Rule::Jigsaw), thermo.with(Rule::Windoku).with(Rule::Xv)});
    }
    void everyMixtureKeepsThemToo()
    {
        QFETCH(PuzzleKind, kind);
        QCOMPARE(levelsOf(kind).size(), levelsOf(anyMix(kind.side)).size());
        checkPuzzle(kind, Level::Medium, 0);
    }

    void mixturesTakeTurns()
    {
        std::set<PuzzleKind> kinds;
        for (std::size_t number = 0; number < dealtMixtures(6).size(); ++number)
            kinds.insert(generatePuzzle({.level = Level::Easy, .kind = anyMix(6)}, seed, number)
                             ->givens.layout()
                             .kind());
        QCOMPARE(kinds.size(), dealtMixtures(6).size());
    }

    void mostPuzzlesAreSymmetric_data() { everyKindKeepsItsPromises_data(); }
    void mostPuzzlesAreSymmetric()
    {
        QFETCH(PuzzleKind, kind);
        constexpr int count = 8;
        int symmetric = 0;
        std::set<Grid> puzzles;
        for (int number = 0; number < count; ++number) {
            const Grid givens =
                generatePuzzle({.level = Level::Easy, .kind = kind}, seed, number)->givens;
            symmetric += std::ranges::any_of(allSymmetries | std::views::drop(1),
                                             std::bind_front(isSymmetric, givens));
            puzzles.insert(givens);
        }
        QCOMPARE_GE(symmetric, count / 2);
        QCOMPARE(std::ssize(puzzles), count);
    }

    void aSymmetryGivensOrATechniqueCanBeAskedFor()
    {
        for (const Symmetry symmetry : allSymmetries | std::views::drop(1))
            QVERIFY(isSymmetric(
                generatePuzzle({.symmetry = symmetry, .kind = thermo}, seed)->givens, symmetry));
        for (const int clues : {4, 15})
            QCOMPARE(
                generatePuzzle({.clues = clues, .kind = thermo}, seed)->givens.filledCells().size(),
                clues);
        for (const auto& [technique, rule] : {std::pair(Technique::WhisperSides, Rule::Whispers),
                                              {Technique::SandwichCrusts, Rule::Sandwich},
                                              {Technique::TwoNeighbors, Rule::Kropki},
                                              {Technique::WidePointing, Rule::AntiKnight}}) {
            const auto puzzle =
                generatePuzzle({.technique = technique, .kind = PuzzleKind().with(rule)}, seed);
            QCOMPARE(assess(puzzle->givens, {})->hardest, technique);
        }
    }

    void whatIsNotDealtIsRefusedWithItsCause()
    {
        using enum GenerateError::Code;
        using enum Rule;
        const PuzzleKind knights = PuzzleKind().with(AntiKnight);
        const std::pair<PuzzleRequest, GenerateError> cases[] = {
            {{.kind = thermo.with(Palindrome)}, {UnsupportedRule, 0, Palindrome}},
            {{.kind = PuzzleKind().with(AntiKing)}, {UnsupportedRule, 0, AntiKing}},
            {{.kind = {4, thermo.rules}}, {UnsupportedSize, 0, Thermo}},
            {{.kind = {16, knights.rules}}, {UnsupportedSize, 0, AntiKnight}},
            {{.kind = thermo.with(Arrow).with(Xv).with(Killer)}, {UnsupportedMix}},
            {{.kind = knights.with(Jigsaw)}, {UnsupportedMix}},
            {{.kind = {6, knights.with(Thermo).rules}}, {UnsupportedMix}},
            {{.kind = {6, thermo.with(Diagonal).rules}}, {UnsupportedMix}},
            {{.kind = {6, thermo.with(Windoku).rules}}, {UnsupportedKind}},
            {{.level = Level::Master, .kind = thermo}, {LevelOutOfReach}},
            {{.technique = Technique::HiddenSingle, .kind = thermo},
             {TechniqueBelowRule, 0, Thermo}},
        };
        for (const auto& [request, error] : cases)
            QVERIFY2(generatePuzzle(request, seed).error() == error, inEnglish(error).c_str());
    }
};

QTEST_GUILESS_MAIN(SettingTest)

} // namespace setting_test

#include "setting_test.moc"
