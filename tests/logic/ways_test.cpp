#include "core/line.h"
#include "generator/generator.h"
#include "generator/practice.h"
#include "logic/grading.h"
#include "proof_checker.h"
#include "solver/solver.h"
#include "support/made_puzzles.h"
#include "support/puzzles.h"
#include "support/variants.h"
#include "support/ways.h"

#include <QTest>

namespace ways_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

const SearchOptions ofUniquePuzzle{.uniquenessProven = true};

/// All that the step would do on another board, as its finder and the proof checker see it.
void redo(Step step, CandidateBoard& board)
{
    const CandidateBoard before = board;
    if (levelOf(step.technique) < Level::Extreme) {
        visitSteps(
            before, step.technique,
            [&](Step&& found) {
                if (found.pattern == step.pattern && found.placements == step.placements)
                    board.apply(found);
                return board == before ? Visit::Continue : Visit::Stop;
            },
            ofUniquePuzzle);
    }
    std::erase_if(step.eliminations, [&](Candidate each) { return !before.has(each); });
    // The checker tries every filling of a cage or clue, and so does an omitted step's work as
    // well.
    const bool triesFillings = step.technique == Technique::CageLockedDigit
                               || step.technique == Technique::CageClash
                               || !before.layout().constraints().empty();
    if (board == before && !triesFillings && flawIn(step, before).empty())
        board.apply(step);
}

/// Whether the other steps still lead to the digit, by the last step or by any single of the level.
bool canDoWithout(std::size_t omitted, const Way& way, CandidateBoard board, Level level)
{
    for (std::size_t index = 0; index < way.size(); ++index) {
        if (index != omitted)
            redo(way[index], board);
    }
    const auto [cell, digit] = way.back().placements.at(0);
    return !board.blankCells().contains(cell)
           || ((level > Level::Easy || board.layout().constrainedCells().contains(cell))
               && board.candidates(cell).isSingle())
           || board.housesWithPlaces(digit).exactlyOnce().intersects(board.layout().housesOf(cell));
}

std::string flawIn(const Way& way, const CandidateBoard& start, const Grid& solution, Level level)
{
    if (way.empty())
        return "no way";
    CandidateBoard board = start;
    for (std::size_t index = 0; index < way.size(); ++index) {
        const Step& step = way[index];
        const std::string name(idOf(step.technique));
        if (std::string flaw = test::flawIn(step, board, solution); !flaw.empty())
            return flaw;
        if (levelOf(step.technique) > level)
            return name + " is above the level";
        if (step.placements.empty() == (index + 1 == way.size()))
            return name + ": only the last step places a digit";
        board.apply(step);
    }
    for (std::size_t index = 0; index + 1 < way.size(); ++index) {
        if (canDoWithout(index, way, start, level))
            return std::string(idOf(way[index].technique)) + " can be left out";
    }
    return {};
}

/// Returns the first flaw of any way.
std::string solveByWays(const GeneratedPuzzle& puzzle, Level level, std::vector<Step>& steps)
{
    for (CandidateBoard board(puzzle.givens); !board.isFull();) {
        const Way way = findWay(board, ofUniquePuzzle);
        if (const std::string flaw = flawIn(way, board, puzzle.solution, level); !flaw.empty())
            return flaw + " at " + toLine(board.digits());
        for (const Step& step : way)
            board.apply(steps.emplace_back(step));
    }
    return {};
}

} // namespace

class WaysTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepIsSoundNeededAndWithinTheLevel_data()
    {
        QTest::addColumn<PuzzleKind>("kind");
        QTest::addColumn<Level>("level");
        for (const PuzzleKind kind : dealtKinds()) {
            for (const Level level : levelsOf(kind))
                QTest::newRow((test::keywordsOf(kind) + ' ' + std::string(idOf(level))).c_str())
                    << kind << level;
        }
    }
    void everyStepIsSoundNeededAndWithinTheLevel()
    {
        QFETCH(PuzzleKind, kind);
        QFETCH(Level, level);
        const bool isSlow = kind.side > classic::side || isSetByClues(kind)
                            || (kind.hasRules() && level > Level::Expert);
        const int usual = kind.hasRules() ? 3 : 6;
        const int count = std::max(1, qEnvironmentVariableIntValue("NINEFOLD_WAYS_SAMPLE"))
                          * (isSlow ? 1 : usual);
        for (int number = 0; number < count; ++number) {
            const GeneratedPuzzle puzzle =
                *generatePuzzle({.level = level, .kind = kind}, Seed{22}, number);
            std::vector<Step> steps;
            QCOMPARE(solveByWays(puzzle, level, steps).c_str(), "");
        }
    }

    void soIsEveryStepUnderRulesThatAreNotDealt()
    {
        for (const MadePuzzle& puzzle : madePuzzles()) {
            const Level level = levelOf(puzzle.givens);
            if (level == Level::Extreme)
                continue;
            std::vector<Step> steps;
            const std::string flaw = solveByWays({puzzle.givens, puzzle.solution}, level, steps);
            QVERIFY2(flaw.empty(), qPrintable(puzzle.id + ": " + flaw.c_str()));
        }
    }

    void mediumKillersNeedFewSteps()
    {
        std::vector<Removals> solutions;
        for (std::uint64_t number = 0; number < 50; ++number) {
            const PuzzleRequest request =
                handsomeRequest(Level::Medium, PuzzleKind().with(Rule::Killer));
            std::vector<Step> steps;
            QCOMPARE(solveByWays(*generatePuzzle(request, Seed{1}, number), Level::Medium, steps)
                         .c_str(),
                     "");
            solutions.emplace_back(steps);
        }
        QVERIFY(medianOf(solutions, &Removals::beforeFirstDigit) <= 1);
        QVERIFY(medianOf(solutions, &Removals::longestRun) <= 7);
        QVERIFY(medianOf(solutions, &Removals::inAll) <= 25);
    }

    void theDigitsThatACageLocksIntoAHouseAreOneStep()
    {
        int joined = 0;
        for (std::uint64_t number = 0; number < 10; ++number) {
            const PuzzleRequest request =
                handsomeRequest(Level::Hard, PuzzleKind().with(Rule::Killer));
            std::vector<Step> steps;
            QCOMPARE(
                solveByWays(*generatePuzzle(request, Seed{1}, number), Level::Hard, steps).c_str(),
                "");
            const CageLockPattern* last = nullptr;
            for (const Step& step : steps) {
                const auto* lock = std::get_if<CageLockPattern>(&step.pattern);
                lock = lock && lock->cageNeedsIt ? lock : nullptr;
                QVERIFY(!lock || !last || lock->cage != last->cage || lock->house != last->house);
                joined += lock && !lock->alsoNeeded.empty() ? 1 : 0;
                last = lock;
            }
        }
        QVERIFY(joined > 0);
    }

    void aWayLeavesTheRectangleThatTheLevelRestsOn()
    {
        const Grid givens = gridOf(
            ".....8.....9...14....5.1.92....2.7..4.....23.9.716.8..85...4..6.4.........32.....");
        std::vector<Step> steps;
        QCOMPARE(solveByWays({givens, *findSolution(givens)}, Level::Expert, steps).c_str(), "");
    }

    void theCheckFindsAStepThatIsNotNeeded()
    {
        const Position position = workedExample(Technique::XWing);
        CandidateBoard board(position);
        const Grid solution = *findSolution(position.givens);
        const Way way = findWay(board, ofUniquePuzzle);
        QCOMPARE(flawIn(way, board, solution, Level::Expert).c_str(), "");

        int padded = 0;
        for (const Step& extra : allSteps(board, Technique::Aic, ofUniquePuzzle)) {
            Way longer = way;
            longer.insert(longer.begin(), extra);
            const std::string flaw = flawIn(longer, board, solution, Level::Master);
            const std::optional<Way> shorter = shortened(longer, board);
            if (flaw == "aic can be left out" && shorter && shorter->size() < longer.size())
                ++padded;
        }
        QVERIFY(padded > 0);
    }

    void aStepIsRetracedOnItsOwnBoardAndNeverWronglyOnAnother()
    {
        for (const Technique technique : allTechniques) {
            const Position position = workedExample(technique);
            const CandidateBoard board(position);
            const Step step = firstStep(board, technique, ofUniquePuzzle).value();
            QVERIFY2(retraced(step, board) == step, std::string(idOf(technique)).c_str());

            const Grid solution = *findSolution(position.givens);
            for (const Cell cell : board.blankCells()) {
                for (const Digit digit : board.layout().digits().without(solution.digitAt(cell))) {
                    Position changed = position;
                    changed.marks[cell].excluded ^= {digit};
                    const CandidateBoard other(changed);
                    if (const auto again = other == board ? std::nullopt : retraced(step, other))
                        QCOMPARE(test::flawIn(*again, other, solution).c_str(), "");
                }
            }
        }
    }

    void aWayToOneCellIsAsSound()
    {
        const GeneratedPuzzle puzzle = *generatePuzzle(
            {.level = Level::Medium, .kind = PuzzleKind().with(Rule::Killer)}, Seed{3});
        const CandidateBoard board(puzzle.givens);
        int found = 0;
        for (const Cell cell : board.blankCells()) {
            const Way way = findWayTo(cell, {400}, board, ofUniquePuzzle);
            if (way.empty())
                continue;
            ++found;
            QCOMPARE(way.back().placements.at(0).cell, cell);
            QVERIFY(effortOf(way, board) < Effort{400});
            QCOMPARE(flawIn(way, board, puzzle.solution, Level::Medium).c_str(), "");
        }
        QVERIFY(found > 2 && found < 81);
    }

    void aStoppedSearchFindsNoWay()
    {
        // Static, since g++ 12 takes a local one for uninitialized.
        static std::stop_source source;
        source.request_stop();
        QVERIFY(
            findWay(CandidateBoard(gridOf(referencePuzzle)), {.stop = source.get_token()}).empty());
    }
};

QTEST_APPLESS_MAIN(WaysTest)

} // namespace ways_test

#include "ways_test.moc"
