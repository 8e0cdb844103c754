#include "proof_checker.h"

#include "formats/reader.h"
#include "generator/practice.h"
#include "logic/grading.h"

#include "solver/solver.h"
#include "support/cages.h"
#include "support/paths.h"
#include "support/variants.h"

#include <QDir>
#include <QTest>

#include <set>

namespace variants_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

const SearchOptions proven{.uniquenessProven = true};

/// From the row and column of each cell, counted from 1: 23 is r2c3.
CellSet cellsAt(std::initializer_list<int> names)
{
    CellSet cells;
    for (const int name : names)
        cells.insert(Cell::at(name / 10 - 1, name % 10 - 1));
    return cells;
}

DigitSet digitsOf(std::initializer_list<int> values)
{
    DigitSet digits;
    for (const int value : values)
        digits.insert(Digit(value));
    return digits;
}

CandidateBoard emptyBoard(LayoutPlan plan)
{
    return CandidateBoard(Grid(*Layout::make(std::move(plan))));
}

void keepOnly(CandidateBoard& board, int cell, std::initializer_list<int> values)
{
    for (const Digit digit : board.layout().digits() - digitsOf(values))
        board.eliminate(digit, cellsAt({cell}));
}

/// The candidates of a cell after all steps of the technique, each of which must be sound.
DigitSet leftBy(Technique technique, const CandidateBoard& board, int cell)
{
    CandidateBoard after = board;
    for (const Step& step : allSteps(board, technique)) {
        if (const std::string flaw = flawIn(step, board); !flaw.empty())
            QTest::qFail(flaw.c_str(), __FILE__, __LINE__);
        for (const Candidate candidate : step.eliminations)
            after.eliminate(candidate);
        for (const auto [placed, digit] : step.placements) {
            if (placed == cellsAt({cell}).first())
                return {digit};
        }
    }
    return after.candidates(cellsAt({cell}));
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void aCageKeepsOnlyWhatCanMakeItsSum()
    {
        CandidateBoard board = emptyBoard(
            {.clues = test::cageClues({{cellsAt({11, 12}), 17}, {cellsAt({51, 52}), 10}})});
        QCOMPARE(leftBy(Technique::CageCombinations, board, 11), digitsOf({8, 9}));
        QCOMPARE(leftBy(Technique::CageCombinations, board, 51),
                 digitsOf({1, 2, 3, 4, 6, 7, 8, 9}));
        keepOnly(board, 51, {1, 2});
        QCOMPARE(leftBy(Technique::CageCombinations, board, 52), digitsOf({8, 9}));
        board.place({Cell::at(0, 0), Digit(8)});
        QCOMPARE(firstStep(board, Technique::CageLastCell).value().placements.at(0).digit,
                 Digit(9));
    }

    void aCageWithoutASumOnlyForbidsRepeats()
    {
        CandidateBoard board =
            emptyBoard({.clues = test::cageClues({{cellsAt({11, 12, 55}), std::nullopt}})});
        QVERIFY(!firstStep(board, Technique::CageCombinations));
        board.eliminate(Digit(4), board.layout().cellsOf({HouseKind::Row, 0}) - cellsAt({11, 12}));
        QVERIFY(!leftBy(Technique::CageLockedDigit, board, 55).contains(Digit(4)));
    }

    void aDigitThatACageNeedsLeavesItsRow()
    {
        const CandidateBoard board =
            emptyBoard({.clues = test::cageClues({{cellsAt({13, 14, 15}), 8}})});
        QCOMPARE(leftBy(Technique::CageLockedDigit, board, 19), classic::digits.without(Digit(1)));
        QCOMPARE(leftBy(Technique::CageLockedDigit, board, 29), classic::digits);
    }

    void theRuleOf45FindsWhatIsLeftAndWhatSticksOut()
    {
        const Cage left{cellsAt({11, 12, 13, 14}), 20};
        QCOMPARE(
            leftBy(Technique::InnieOutie,
                   emptyBoard({.clues = test::cageClues({left, {cellsAt({15, 16, 17, 18}), 18}})}),
                   19),
            digitsOf({7}));
        QCOMPARE(leftBy(Technique::InnieOutie,
                        emptyBoard({.clues = test::cageClues(
                                        {left, {cellsAt({15, 16, 17, 18, 19, 29}), 28}})}),
                        29),
                 digitsOf({3}));
    }

    void outiesRepeatADigitUnlessTheySeeEachOther()
    {
        const auto outie = [](int other) {
            const CandidateBoard board = emptyBoard(
                {.clues = test::cageClues({{cellsAt({11, 12, 13, 14, 21}), 22},
                                           {cellsAt({15, 16, 17, 18, 19, other}), 27}})});
            return leftBy(Technique::InniesOuties, board, 21);
        };
        QCOMPARE(outie(39), digitsOf({1, 2, 3}));
        QCOMPARE(outie(29), digitsOf({1, 3}));
    }

    void aSetThatEmptiesANeighborGoes()
    {
        CandidateBoard board = emptyBoard({.clues = test::cageClues({{cellsAt({11, 12}), 5}})});
        keepOnly(board, 29, {1, 4});
        QVERIFY(!firstStep(board, Technique::CageClash));
        keepOnly(board, 19, {1, 4});
        QCOMPARE(leftBy(Technique::CageClash, board, 11) & digitsOf({1, 2, 3, 4}),
                 digitsOf({2, 3}));
    }

    void leftoversHoldTheSameDigits()
    {
        std::vector<CellSet> regions = boxesOf({3, 3});
        for (const std::size_t swapped : {0U, 3U})
            regions[swapped] ^= cellsAt({33, 41});
        CandidateBoard board = emptyBoard({.regions = regions});
        keepOnly(board, 33, {2, 7});
        QCOMPARE(leftBy(Technique::LawOfLeftovers, board, 41), digitsOf({2, 7}));
    }

    void aHiddenWindowTakesAStepOfItsOwn()
    {
        CandidateBoard board = emptyBoard({.clues = {{ClueKind::Windows}}});
        board.place({Cell::at(0, 0), Digit(6)});
        QVERIFY(board.has({Cell::at(4, 8), Digit(6)}));
        QCOMPARE(leftBy(Technique::LawOfLeftovers, board, 59), classic::digits.without(Digit(6)));
    }

    void aBoxPointsAlongADiagonal()
    {
        CandidateBoard board = emptyBoard({.clues = {{ClueKind::FallingDiagonal}}});
        board.eliminate(Digit(5), board.layout().cellsOf({HouseKind::Box, 0}) - cellsAt({11, 33}));
        QVERIFY(!leftBy(Technique::Pointing, board, 99).contains(Digit(5)));
    }

    void rectanglesAreOffWhereASwapCouldBreakARule()
    {
        const auto findsOne = [](LayoutPlan plan) {
            CandidateBoard board = emptyBoard(std::move(plan));
            for (const int corner : {11, 12, 41})
                keepOnly(board, corner, {1, 2});
            return firstStep(board, Technique::UniqueRectangle1, proven).has_value();
        };
        QVERIFY(findsOne({}) && findsOne({.side = 6}));
        QVERIFY(!findsOne({.clues = {{ClueKind::FallingDiagonal}}})
                && !findsOne({.clues = {{ClueKind::Windows}}}));
        QVERIFY(!findsOne({.clues = test::cageClues({{cellsAt({11, 21}), 9}})}));
    }

    void forcingChainsFollowSums()
    {
        CandidateBoard board = emptyBoard({.clues = test::cageClues({{cellsAt({11, 12}), 10}})});
        keepOnly(board, 19, {3, 7});
        QCOMPARE(leftBy(Technique::DynamicForcingChain, board, 11), digitsOf({1, 2, 4, 6, 8, 9}));
    }

    void checkerRejectsAForgedStep()
    {
        for (const Technique technique : allTechniques) {
            if (isClassicTechnique(technique))
                continue;
            const CandidateBoard board(examplesOf(technique).at(0));
            const Step step = firstStep(board, technique).value();
            QCOMPARE(flawIn(step, board).c_str(), "");
            const Grid solution = solve(board.digits()).solution;
            for (const Cell cell : board.blankCells()) {
                Step forged = step;
                forged.eliminations.push_back({cell, solution.digitAt(cell)});
                QVERIFY(!flawIn(forged, board).empty());
            }
        }
    }

    void hintsFinishEveryKindSoundly()
    {
        for (const Level level : {Level::Medium, Level::Hard, Level::Extreme}) {
            for (const auto& [givens, solution] : variantPuzzles(level, Seed{1}))
                QCOMPARE(flawInPath(givens, solution).c_str(), "");
        }
    }

    /// A path uses only the easiest step, so this asks every finder where the easy ones run out.
    void everyTechniqueIsSoundOnEveryKind()
    {
        std::set<Technique> seen;
        for (const auto& [givens, solution] : variantPuzzles(Level::Master, Seed{2})) {
            CandidateBoard board(givens);
            advance(board, Level::Medium);
            for (const Technique technique : allTechniques) {
                std::vector<Step> steps;
                if (levelOf(technique) < Level::Master)
                    steps = allSteps(board, technique, proven);
                else if (const auto step = firstStep(board, technique))
                    steps = {*step};
                for (const Step& step : steps) {
                    QCOMPARE(flawIn(step, board, solution).c_str(), "");
                    seen.insert(technique);
                }
            }
        }
        QVERIFY(seen.size() > allTechniques.size() / 2);
    }

    void hintsFinishThePuzzlesOfOtherPrograms()
    {
        const QDir folder(sharedPath("variants/puzzles"));
        if (!folder.exists())
            QSKIP("The variant puzzles are absent");
        int finished = 0;
        for (const QString& name : folder.entryList({"solo-*", "ksudoku-*"})) {
            // Those with rules that we lack are refused.
            const ReadResult read = readFile(folder.filePath(name));
            for (const Puzzle& puzzle : read ? read->puzzles : std::vector<Puzzle>()) {
                const Grid& givens = puzzle.givens();
                const std::string flaw = flawInPath(givens, solve(givens).solution);
                QVERIFY2(flaw.empty(), qPrintable(name + ": " + flaw.c_str()));
                ++finished;
            }
        }
        QCOMPARE(finished, 340);
    }

    void gradingSaysWhereLogicCannotFinish()
    {
        const Grid open(
            *Layout::make({.side = 4, .clues = test::cageClues({{cellsAt({11, 12}), 3}})}));
        QVERIFY(!levelOf(open, Level::Extreme));

        // Static, since g++ 12 takes a local one for uninitialized.
        static std::stop_source source;
        source.request_stop();
        const Grid puzzle = examplesOf(Technique::CageClash).at(0).givens;
        QCOMPARE(levelOf(puzzle, Level::Extreme), Level::Expert);
        QVERIFY(!levelOf(puzzle, Level::Extreme, source.get_token()));
    }
};

QTEST_GUILESS_MAIN(VariantsTest)

} // namespace variants_test

#include "variants_test.moc"
