#include "generator/generator.h"

#include "core/line.h"
#include "logic/grading.h"
#include "logic/steps.h"
#include "solver/solver.h"
#include "support/solve_path.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include <algorithm>
#include <map>
#include <set>

namespace generator_test {

using namespace ninefold;

namespace {

constexpr Seed seed{2024};

GeneratedPuzzle make(const PuzzleRequest& request, std::uint64_t number = 0)
{
    return *generatePuzzle(request, seed, number);
}

int cluesOf(const GeneratedPuzzle& puzzle)
{
    return puzzle.givens.filledCells().size();
}

bool isProper(const GeneratedPuzzle& puzzle)
{
    return solve(puzzle.givens) == Outcome{Verdict::Unique, puzzle.solution};
}

bool hasSymmetry(const Grid& givens, Symmetry symmetry)
{
    return std::ranges::all_of(givens.filledCells(), [&](Cell cell) {
        return !givens.isBlank(partnerOf(cell, symmetry, 9));
    });
}

bool needsEveryGiven(const Grid& givens, Symmetry symmetry)
{
    return std::ranges::all_of(givens.filledCells(), [&](Cell cell) {
        Grid fewer = givens;
        fewer.clear(cell);
        fewer.clear(partnerOf(cell, symmetry, 9));
        return solve(fewer).verdict == Verdict::Several;
    });
}

test::SolvePath pathOf(const Grid& givens)
{
    return test::solvePath(CandidateBoard(givens), {.uniquenessProven = true});
}

bool takes(const test::SolvePath& path, Technique technique)
{
    return std::ranges::count(path.steps, technique, &Step::technique) > 0;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void aThousandPuzzlesAreUniqueByQqwing()
    {
        const QString program = QStandardPaths::findExecutable("qqwing");
        if (program.isEmpty())
            QSKIP("qqwing is not installed");
        const std::array<PuzzleRequest, 4> requests{{{},
                                                     {.level = Level::Easy},
                                                     {.level = Level::Medium},
                                                     {.symmetry = Symmetry::Rotational}}};
        std::string input;
        std::string expected;
        for (std::size_t number = 0; number < 1000; ++number) {
            const GeneratedPuzzle puzzle = make(requests[number % requests.size()], number);
            input += toLine(puzzle.givens) + '\n';
            expected += toLine(puzzle.solution) + "\nThe solution to the puzzle is unique.\n";
        }

        QProcess qqwing;
        qqwing.start(program, {"--solve", "--count-solutions", "--one-line"});
        qqwing.write(QByteArray::fromStdString(input));
        qqwing.closeWriteChannel();
        QVERIFY(qqwing.waitForFinished(-1));
        QCOMPARE(qqwing.readAllStandardOutput(), QByteArray::fromStdString(expected));
    }

    void symmetriesPairTheCellsThatTheyName()
    {
        QCOMPARE(partnerOf(Cell::at(1, 2), Symmetry::None, 9), Cell::at(1, 2));
        QCOMPARE(partnerOf(Cell::at(1, 2), Symmetry::Rotational, 9), Cell::at(7, 6));
        QCOMPARE(partnerOf(Cell::at(1, 2), Symmetry::Mirror, 9), Cell::at(1, 6));
        QCOMPARE(partnerOf(Cell::at(1, 2), Symmetry::Diagonal, 9), Cell::at(2, 1));
        QCOMPARE(idOf(Symmetry::Mirror), "mirror");
    }

    void plainPuzzlesAreMinimal()
    {
        for (const Symmetry symmetry : allSymmetries) {
            for (int number = 0; number < 100; ++number) {
                const GeneratedPuzzle puzzle = make({.symmetry = symmetry}, number);
                QVERIFY(isProper(puzzle));
                QVERIFY(hasSymmetry(puzzle.givens, symmetry));
                QVERIFY(needsEveryGiven(puzzle.givens, symmetry));
            }
        }
    }

    void aPuzzleDependsOnlyOnItsSeedAndNumber()
    {
        const PuzzleRequest request{.level = Level::Medium, .clues = 22};
        const GeneratedPuzzle seventh = make(request, 7);
        QVERIFY(make(request, 8) != seventh);
        QVERIFY(*generatePuzzle(request, Seed{1}, 7) != seventh);
        QVERIFY(*generatePuzzle(request, seed, 7, {}, [] {}) == seventh);
    }

    void everyNumberOfCluesIsMetExactly()
    {
        for (const Symmetry symmetry : allSymmetries) {
            for (int clues = 20; clues <= classic::cellCount; ++clues) {
                const GeneratedPuzzle puzzle = make({.clues = clues, .symmetry = symmetry}, clues);
                QCOMPARE(cluesOf(puzzle), clues);
                QVERIFY(isProper(puzzle));
                QVERIFY(hasSymmetry(puzzle.givens, symmetry));
            }
        }
        QCOMPARE(cluesOf(make({.clues = 19})), 19);
    }

    void eachPuzzleHasItsLevel_data()
    {
        QTest::addColumn<Level>("level");
        for (const Level level : allLevels)
            QTest::newRow(std::string(idOf(level)).c_str()) << level;
    }
    void eachPuzzleHasItsLevel()
    {
        QFETCH(Level, level);
        // An Extreme puzzle takes as long as fifty others.
        const std::size_t count = level == Level::Extreme ? 20 : 200;
        std::set<Grid> solutions;
        for (std::size_t number = 0; number < count; ++number) {
            const Symmetry symmetry = allSymmetries[number % allSymmetries.size()];
            const GeneratedPuzzle puzzle = make({.level = level, .symmetry = symmetry}, number);
            QVERIFY(isProper(puzzle));
            QVERIFY(hasSymmetry(puzzle.givens, symmetry));
            QCOMPARE(levelOf(*pathOf(puzzle.givens).hardestTechnique()), level);
            if (level == Level::Easy)
                QVERIFY(cluesOf(puzzle) == 36
                        || (cluesOf(puzzle) == 37 && symmetry != Symmetry::None));
            else
                QVERIFY(needsEveryGiven(puzzle.givens, symmetry));
            solutions.insert(puzzle.solution);
        }
        QCOMPARE(solutions.size(), count);
    }

    void handsomePuzzlesAreSymmetricAndBalanced_data() { eachPuzzleHasItsLevel_data(); }
    void handsomePuzzlesAreSymmetricAndBalanced()
    {
        QFETCH(Level, level);
        const std::map<Level, std::pair<int, int>> ranges{
            {Level::Easy, {36, 40}}, {Level::Medium, {29, 33}}, {Level::Hard, {25, 30}}};
        const auto [fewest, most] = ranges.contains(level) ? ranges.at(level) : std::pair(17, 30);
        for (int number = 0; number < (level == Level::Extreme ? 10 : 100); ++number) {
            const GeneratedPuzzle puzzle = make(handsomeRequest(level), number);
            QVERIFY(isProper(puzzle));
            QVERIFY(hasSymmetry(puzzle.givens, Symmetry::Rotational));
            QCOMPARE(levelOf(puzzle.givens), level);
            QVERIFY(cluesOf(puzzle) >= fewest && cluesOf(puzzle) <= most);

            std::set<std::pair<int, int>> boxes;
            std::array<int, 6> chutes{};
            for (const Cell cell : puzzle.givens.filledCells()) {
                boxes.emplace(cell.row() / 3, cell.column() / 3);
                ++chutes[cell.row() / 3];
                ++chutes[3 + cell.column() / 3];
            }
            QCOMPARE(boxes.size(), 9U);
            QVERIFY(std::ranges::max(chutes) < 2 * std::ranges::min(chutes));
        }
    }

    void levelsCombineWithCluesAndSymmetry()
    {
        for (const Level level : allLevels) {
            for (const auto& [clues, symmetry] : {std::pair(21, Symmetry::None),
                                                  {24, Symmetry::Diagonal},
                                                  {31, Symmetry::Rotational},
                                                  {40, Symmetry::None}}) {
                const GeneratedPuzzle puzzle = make({level, {}, clues, symmetry});
                QVERIFY(isProper(puzzle));
                QVERIFY(hasSymmetry(puzzle.givens, symmetry));
                QCOMPARE(cluesOf(puzzle), clues);
                QCOMPARE(levelOf(puzzle.givens), level);
            }
        }
    }

    void everyTechniqueCanBeTheHardestStep()
    {
        for (const Technique technique : test::classicTechniques()) {
            const GeneratedPuzzle puzzle = make({.technique = technique});
            const test::SolvePath path = pathOf(puzzle.givens);
            QVERIFY(isProper(puzzle));
            QVERIFY2(takes(path, technique), idOf(technique).data());
            QCOMPARE(path.hardestTechnique(), std::max(technique, Technique::HiddenSingle));
        }
    }

    void aTechniqueCombinesWithTheOtherOptions()
    {
        const GeneratedPuzzle puzzle =
            make({Level::Master, Technique::XyWing, 30, Symmetry::Mirror});
        QVERIFY(takes(pathOf(puzzle.givens), Technique::XyWing));
        QCOMPARE(levelOf(puzzle.givens), Level::Master);
        QCOMPARE(cluesOf(puzzle), 30);
        QVERIFY(hasSymmetry(puzzle.givens, Symmetry::Mirror));

        QCOMPARE(cluesOf(make({.technique = Technique::FullHouse, .clues = 80})), 80);
        QCOMPARE(cluesOf(make({.technique = Technique::HiddenSingle, .clues = 77})), 77);
    }

    void impossibleRequestsAreRefused()
    {
        using enum GenerateError::Code;
        const std::pair<PuzzleRequest, GenerateError> cases[] = {
            {{.clues = 16}, {TooFewClues, 17}},
            {{.clues = -1}, {TooFewClues, 17}},
            {{.clues = 82}, {TooManyClues, 81}},
            {{.level = Level::Medium, .clues = 76}, {TooManyClues, 75}},
            {{.technique = Technique::XWing, .clues = 81}, {TooManyClues, 75}},
            {{.technique = Technique::FullHouse, .clues = 81}, {TooManyClues, 80}},
            {{.level = Level::Hard, .technique = Technique::XWing}, {TechniqueAboveLevel}},
        };
        for (const auto& [request, error] : cases) {
            QVERIFY(checkRequest(request) == error);
            QVERIFY(generatePuzzle(request, seed).error() == error);
        }
        QVERIFY(!checkRequest({.clues = 17}));
    }

    void aHandsomePuzzleNeedsNoLevel()
    {
        const GeneratedPuzzle puzzle = make({.symmetry = Symmetry::Rotational, .isHandsome = true});
        QVERIFY(isProper(puzzle));
        QVERIFY(needsEveryGiven(puzzle.givens, Symmetry::Rotational));
    }

    void aLongSearchShowsProgressAndCanBeStopped()
    {
        for (const PuzzleRequest& request :
             {PuzzleRequest{.clues = 17, .symmetry = Symmetry::Rotational},
              {.technique = Technique::NestedForcingChain, .symmetry = Symmetry::Mirror}}) {
            std::stop_source source;
            int misses = 0;
            const auto result = generatePuzzle(request, seed, 0, source.get_token(), [&] {
                if (++misses == 5)
                    source.request_stop();
            });
            QCOMPARE(result.error().code, GenerateError::Code::Stopped);
            QCOMPARE(misses, 5);
        }
    }
};

QTEST_GUILESS_MAIN(GeneratorTest)

} // namespace generator_test

#include "generator_test.moc"
