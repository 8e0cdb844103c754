#include "proof_checker.h"
#include "records.h"

#include "generator/generator.h"
#include "logic/grading.h"
#include "solver/solver.h"
#include "support/paths.h"
#include "support/puzzles.h"
#include "support/solve_path.h"

#include <QTest>

#include <algorithm>
#include <set>

namespace techniques_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

const SearchOptions proven{.uniquenessProven = true};

Record fixture(Technique technique, const char* suffix = "")
{
    static const auto records = readRecords(fixturePath("logic/techniques.txt"));
    const QString name = QString::fromStdString(std::string(idOf(technique))) + suffix;
    return records.at(std::ranges::find(records, name, &Record::name) - records.begin());
}

CandidateBoard boardFor(Technique technique)
{
    return CandidateBoard(fixture(technique).position);
}

void addTechniqueRows()
{
    QTest::addColumn<Technique>("technique");
    for (const Technique technique : classicTechniques())
        QTest::newRow(std::string(idOf(technique)).c_str()) << technique;
}

/// The record as it is, and shuffled.
std::vector<Record> formsOf(const Record& record)
{
    Random random(Seed{3}, static_cast<std::uint64_t>(record.line));
    return {record, record.shuffled(Shuffle(random))};
}

std::size_t linksOf(const Step& step)
{
    return std::get<ChainPattern>(step.pattern).nodes.size() - 1;
}

} // namespace

class TechniquesTest : public QObject {
    Q_OBJECT

private slots:
    void idsAndLevels()
    {
        std::array<int, allLevels.size()> perLevel{};
        for (const Technique technique : allTechniques) {
            QVERIFY(techniqueFromId(idOf(technique)) == technique);
            ++perLevel[static_cast<std::size_t>(levelOf(technique))];
        }
        QVERIFY((perLevel == std::array{17, 9, 10, 26, 14, 5}));
        QVERIFY(!techniqueFromId("X-Wing"));
    }

    void findsItsPattern_data() { addTechniqueRows(); }
    void findsItsPattern()
    {
        QFETCH(Technique, technique);
        for (const Record& record : formsOf(fixture(technique))) {
            const CandidateBoard board(record.position);
            const Grid solution = solve(record.position.givens).solution;
            const std::vector<Step> steps = allSteps(board, technique, proven);
            QVERIFY(!steps.empty() && record.isCoveredBy(steps));
            std::set<std::pair<std::vector<Candidate>, std::vector<Candidate>>> results;
            for (const Step& step : steps) {
                QCOMPARE(step.technique, technique);
                QCOMPARE(flawIn(step, board, solution).c_str(), "");
                QVERIFY(results.emplace(step.placements, step.eliminations).second);
            }
        }
    }

    void rejectsANearMiss_data() { addTechniqueRows(); }
    void rejectsANearMiss()
    {
        QFETCH(Technique, technique);
        for (const Record& record : formsOf(fixture(technique, "-x"))) {
            const CandidateBoard board(record.position);
            for (const Step& step : allSteps(board, technique, proven)) {
                QCOMPARE(flawIn(step, board).c_str(), "");
                for (const Candidate candidate : record.eliminations)
                    QCOMPARE(std::ranges::count(step.eliminations, candidate), 0);
                QVERIFY(step.placements.empty() || step.placements != record.placements);
            }
        }
    }

    void checkerRejectsAForgedStep_data() { addTechniqueRows(); }
    void checkerRejectsAForgedStep()
    {
        QFETCH(Technique, technique);
        const CandidateBoard board = boardFor(technique);
        Step step = firstStep(board, technique, proven).value();
        const Cell cell = board.blankCells().first();
        step.eliminations.push_back({cell, solve(board.digits()).solution.digitAt(cell)});
        QVERIFY(!flawIn(step, board).empty());
    }

    void nextStepIsTheEasiest()
    {
        // The position for nested chains has plain dynamic ones too.
        const std::vector<Technique> techniques = classicTechniques();
        for (const Technique technique : std::span(techniques).first(techniques.size() - 1))
            QCOMPARE(nextStep(boardFor(technique), proven).value().technique, technique);
    }

    void chainsComeShortestFirst()
    {
        for (const Technique technique :
             {Technique::XChain, Technique::XyChain, Technique::Aic, Technique::GroupedAic}) {
            const CandidateBoard board = boardFor(technique);
            const std::vector<Step> steps = allSteps(board, technique);
            QVERIFY(std::ranges::is_sorted(steps, {}, linksOf));
            QCOMPARE(linksOf(firstStep(board, technique).value()), linksOf(steps.front()));
        }
    }

    /// A staircase of eleven cells with two candidates each, on an otherwise open board.
    void followsAChainOfTwentyOneLinks()
    {
        const std::array<std::pair<int, int>, 11> stairs{{{0, 0},
                                                          {0, 3},
                                                          {3, 3},
                                                          {3, 6},
                                                          {6, 6},
                                                          {6, 1},
                                                          {1, 1},
                                                          {1, 4},
                                                          {4, 4},
                                                          {4, 7},
                                                          {7, 7}}};
        const std::array digits{1, 2, 3, 4, 5, 6, 7, 8, 9, 2, 3, 1};
        Position position;
        for (std::size_t index = 0; index < stairs.size(); ++index) {
            position.marks[Cell::at(stairs[index].first, stairs[index].second)].excluded =
                classic::digits - DigitSet{Digit(digits[index]), Digit(digits[index + 1])};
        }
        const std::vector<Step> steps = allSteps(CandidateBoard(position), Technique::XyChain);
        QCOMPARE(linksOf(steps.at(steps.size() - 1)), 21U);
        const std::vector<Candidate> corners{{Cell::at(0, 7), Digit(1)},
                                             {Cell::at(7, 0), Digit(1)}};
        QVERIFY(steps.back().eliminations == corners);
    }

    void uniquenessMustBeProven()
    {
        for (const Technique technique : classicTechniques()) {
            const bool relies = idOf(technique).find("rectangle") != std::string_view::npos
                                    ? technique != Technique::EmptyRectangle
                                    : technique == Technique::BugPlusOne;
            QCOMPARE(firstStep(boardFor(technique), technique).has_value(), !relies);
        }
    }

    void keepsEverySolutionOfAnImproperPuzzle()
    {
        const Grid puzzle = gridOf(fourSolutionPuzzle);
        CandidateBoard board(puzzle);
        const SolvePath path = solvePath(board);
        QCOMPARE(path.end, SolvePath::End::Stuck);
        QVERIFY(!path.steps.empty());
        for (const Step& step : path.steps) {
            for (const auto [cell, digit] : step.eliminations) {
                Grid trial = puzzle;
                trial.set(cell, digit);
                QVERIFY(!findSolution(trial));
            }
            board.apply(step);
        }
        QCOMPARE(countSolutions(board.digits(), 10), 4U);
    }

    void honorsExclusionsButNotNotes()
    {
        Position position{gridOf(referencePuzzle)};
        const Cell cell = Cell::at(0, 1);
        position.marks[cell].notes = {Digit(7)};
        QVERIFY((CandidateBoard(position).candidates(cell) == DigitSet{Digit(6), Digit(7)}));
        position.marks[cell].excluded = {Digit(6)};
        QVERIFY(CandidateBoard(position).candidates(cell) == DigitSet{Digit(7)});
        position.marks[cell].entry = Digit(7);
        const CandidateBoard board(position);
        QVERIFY(!board.givenCells().contains(cell) && !board.blankCells().contains(cell));
    }

    void staysWithinTheLevel()
    {
        const Grid puzzle = fixture(Technique::XyWing).position.givens;
        const SolvePath path =
            solvePath(CandidateBoard(puzzle), {.techniques = TechniqueSet::upTo(Level::Hard)});
        QCOMPARE(path.end, SolvePath::End::Stuck);
        QVERIFY(levelOf(path.hardestTechnique().value()) <= Level::Hard);
    }

    void aCapRejectsOnlyHarderPuzzles()
    {
        std::set<Level> seen;
        for (int number = 0; number < 400; ++number) {
            const Grid puzzle =
                generatePuzzle({}, Seed{6}, static_cast<std::uint64_t>(number))->givens;
            const Level level = levelOf(puzzle);
            seen.insert(level);
            for (const Level cap : allLevels)
                QVERIFY(levelOf(puzzle, cap)
                        == (level <= cap ? std::optional(level) : std::nullopt));
        }
        QCOMPARE(seen.size(), allLevels.size());
    }

    void stopsWhenAsked()
    {
        // Static, since g++ 12 takes a local one for uninitialized.
        static std::stop_source source;
        const SearchOptions options{.stop = source.get_token()};
        const CandidateBoard board(gridOf(referencePuzzle));
        int visits = 0;
        const auto stopAtOnce = [&](Step&&) {
            ++visits;
            source.request_stop();
            return Visit::Continue;
        };
        visitSteps(board, Technique::HiddenSingle, stopAtOnce, options);
        QCOMPARE(visits, 1);
        QCOMPARE(solvePath(board, options).end, SolvePath::End::Cancelled);
    }

    void reportsABoardWithoutASolution()
    {
        QCOMPARE(solvePath(CandidateBoard(gridOf(clashPuzzle))).end, SolvePath::End::Broken);
        Grid wrong = gridOf(referencePuzzle);
        wrong.set(Cell::at(0, 3), Digit(8));
        QVERIFY(!CandidateBoard(wrong).isBroken());
        QCOMPARE(solvePath(CandidateBoard(wrong)).end, SolvePath::End::Broken);
    }

    void dynamicChainsAreNotCalledNested()
    {
        const CandidateBoard board = boardFor(Technique::NestedForcingChain);
        const Step step = firstStep(board, Technique::NestedForcingChain).value();
        const Branch& branch = std::get<ForcingPattern>(step.pattern).branches.at(0);
        QVERIFY(
            std::ranges::count(branch.inferences, Inference::Reason::Refuted, &Inference::reason)
            > 0);
        for (const Step& plain : allSteps(board, Technique::DynamicForcingChain))
            QVERIFY(plain.eliminations != step.eliminations);
    }

    /// A file may hold any candidates at all, and a finder may be asked by name.
    void findersCopeWithDamagedBoards()
    {
        Random random(Seed{8});
        for (const Technique source : classicTechniques()) {
            CandidateBoard board = boardFor(source);
            for (int damage = random.below(30); damage >= 0; --damage)
                board.eliminate({random.pick(board.blankCells()), random.pick(classic::digits)});
            board.place({random.pick(board.blankCells()), random.pick(classic::digits)});
            for (const Technique technique : classicTechniques()) {
                const Step step = firstStep(board, technique, proven).value_or(Step());
                QVERIFY(std::ranges::all_of(step.eliminations,
                                            [&](Candidate each) { return board.has(each); }));
            }
        }
    }
};

QTEST_APPLESS_MAIN(TechniquesTest)

} // namespace techniques_test

#include "techniques_test.moc"
