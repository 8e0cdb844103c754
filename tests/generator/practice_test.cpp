#include "generator/practice.h"

#include "core/rules.h"
#include "game/course/syllabus.h"
#include "logic/steps.h"
#include "solver/solver.h"

#include <QTest>

#include <algorithm>

namespace practice_test {

using namespace ninefold;

namespace {

/// One solution, from which no entry or exclusion strays.
bool isSound(const Position& position)
{
    const auto [verdict, solution] = solve(position.givens);
    const CandidateBoard board(position);
    const auto keepsItsDigit = [&board, &digits = solution](Cell cell) {
        return board.has({cell, digits.digitAt(cell)});
    };
    return verdict == Verdict::Unique && extends(solution, position.digits())
           && std::ranges::all_of(board.blankCells(), keepsItsDigit);
}

std::string_view nextTechniqueIn(const Position& position)
{
    const auto step = nextStep(CandidateBoard(position), {.uniquenessProven = true});
    return step ? idOf(step->technique) : "none";
}

bool isFinishedBy(TechniqueSet techniques, const Grid& puzzle)
{
    CandidateBoard board(puzzle);
    while (const auto step = nextStep(board, {.uniquenessProven = true, .techniques = techniques}))
        board.apply(*step);
    return board.isFull();
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Technique>("technique");
        for (const Technique technique : allTechniques)
            QTest::newRow(std::string(idOf(technique)).c_str()) << technique;
    }

    void storedExamplesShowTheirTechnique()
    {
        QFETCH_GLOBAL(Technique, technique);
        const std::vector<Position> examples = examplesOf(technique);
        QVERIFY(!examples.empty());
        QVERIFY(workedExample(technique) == examples.front());
        for (const Position& example : examples) {
            QVERIFY(isSound(example));
            QCOMPARE(isValidSolution(solve(example.givens).solution.on(Layout::classic())),
                     example.layout().boxShape().has_value());
            QCOMPARE(nextTechniqueIn(example), idOf(technique));
        }
    }

    void practiceOpensWhereTheTechniqueIsNext()
    {
        QFETCH_GLOBAL(Technique, technique);
        const Position first = practicePosition(technique, Seed{1});
        const Position second = practicePosition(technique, Seed{2});
        QVERIFY(first.givens != second.givens);
        for (const Position& position : {first, second}) {
            QVERIFY(isSound(position));
            QCOMPARE(nextTechniqueIn(position), idOf(technique));
        }
    }

    void firstDrillsArePlainToSee()
    {
        QFETCH_GLOBAL(Technique, technique);
        if (levelOf(technique) > Level::Medium)
            return;
        for (const Seed seed : {Seed{3}, Seed{4}, Seed{5}}) {
            const Position position = practicePosition(technique, seed);
            const CandidateBoard board(position);
            int excluded = 0;
            for (const Cell cell : board.blankCells())
                excluded += position.marks[cell].excluded.size();
            const bool isHarderVariant = technique > Technique::Claiming;
            // A clue's second technique comes after what its first has ruled out.
            const bool isFirst = !isHarderVariant && technique != Technique::WhisperPartners
                                 && technique != Technique::SandwichFilling;
            QVERIFY(board.blankCells().size() <= (isHarderVariant ? 60 : 40));
            QVERIFY(excluded <= (isFirst ? 0 : 80));
            if (technique == Technique::HiddenSingle) {
                const Step step = firstStep(board, technique).value();
                QVERIFY(std::get<SinglePattern>(step.pattern).house
                        == board.layout().boxOf(step.placements.front().cell));
            }
        }
    }

    void lessonPuzzleNeedsItsTechnique()
    {
        QFETCH_GLOBAL(Technique, technique);
        const TechniqueSet upToIt = TechniqueSet::upTo(technique);
        const TechniqueSet known = hasLesson(technique) ? taughtWith(technique) : upToIt;
        const Grid puzzle = lessonPuzzle(technique, known, Seed{1}).value();
        QCOMPARE(solve(puzzle).verdict, Verdict::Unique);
        QVERIFY(isFinishedBy(upToIt, puzzle));
        QVERIFY(isFinishedBy(upToIt & known, puzzle));
        QVERIFY(!isFinishedBy(upToIt - TechniqueSet{technique}, puzzle));
        if (levelOf(technique) <= Level::Medium || technique == Technique::CageClash) {
            QVERIFY(puzzle.blankCells().size() <= 55);
            QVERIFY(puzzle != lessonPuzzle(technique, known, Seed{2}));
        }
    }

    void stoppedSearchGivesNoPuzzle()
    {
        QFETCH_GLOBAL(Technique, technique);
        static const std::stop_source source;
        source.request_stop();
        QVERIFY(!lessonPuzzle(technique, TechniqueSet::all(), Seed{1}, source.get_token()));
    }
};

QTEST_GUILESS_MAIN(PracticeTest)

} // namespace practice_test

#include "practice_test.moc"
