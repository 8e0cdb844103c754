#include "support/puzzles.h"

#include <QTest>

#include <ninefold/ninefold.h>

#include <algorithm>
#include <thread>

namespace library_test {

// The fixtures bring in the engine's own names, so the public ones are spelled out.
namespace api = ninefold::v1;
using namespace ninefold::test;
using Code = api::Error::Code;
using Status = api::Solution::Status;

namespace {

api::Board boardOf(const char* line)
{
    return *api::parse(line);
}

std::stop_token stopped()
{
    static const std::stop_source source;
    source.request_stop();
    return source.get_token();
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void readsAndWritesLines()
    {
        api::Board board = boardOf(referencePuzzle);
        QCOMPARE(board[0][2], 9);
        QCOMPARE(board[2][0], 4);
        QCOMPARE(api::toLine(board), referencePuzzle);
        board[0][0] = 10;
        QCOMPARE(api::toLine(board).front(), '?');
        QCOMPARE(api::parse("123").error().message, "A puzzle has 81 cells, not 3.");
        QCOMPARE(api::solve("12x").error().message,
                 "Character 3 is neither a dot nor a digit of the board.");
    }

    void solves()
    {
        QCOMPARE(api::solve(referencePuzzle)->status, Status::Solved);
        QCOMPARE(api::solve(boardOf(referencePuzzle))->board, boardOf(referenceSolution));
        QCOMPARE(api::solve(clashPuzzle)->status, Status::Infeasible);
        const api::Solution several = *api::solve(api::Board{});
        QCOMPARE(several.status, Status::Several);
        QCOMPARE(*api::validate(several.board), api::Validity::Valid);
    }

    void checksAndValidates()
    {
        const api::Board board = boardOf(referencePuzzle);
        QVERIFY(!api::check(board, {0, 0, 7})->any());
        QVERIFY(!api::check(board, {2, 2, 2})->any());
        const api::Conflicts conflicts = *api::check(board, {0, 0, 1});
        QVERIFY(conflicts.row && conflicts.column && !conflicts.box);
        QCOMPARE(*api::validate(board), api::Validity::Incomplete);
        QCOMPARE(*api::validate(boardOf(clashPuzzle)), api::Validity::Clashing);
    }

    void reportsBadInputAsAValue()
    {
        for (const int value : {-1, 10, 257}) {
            api::Board board{};
            board[8][3] = value;
            QCOMPARE(api::solve(board).error().code, Code::BadInput);
            QCOMPARE(api::check(board, {0, 0, 1}).error().code, Code::BadInput);
            QCOMPARE(api::rate(board).error().code, Code::BadInput);
            QCOMPARE(api::hint(board).error().code, Code::BadInput);
            QVERIFY(api::validate(board).error().message.starts_with("Cell [8][3] holds"));
        }
        for (const api::Candidate bad :
             {api::Candidate{-1, 0, 1}, {9, 0, 1}, {0, -1, 1}, {0, 9, 1}, {0, 0, 0}, {0, 0, 10}}) {
            QCOMPARE(api::check({}, bad).error().code, Code::BadInput);
            QCOMPARE(api::hint({}, {bad}).error().code, Code::BadInput);
        }
        for (const int clues : {-1, 16, 82})
            QCOMPARE(api::generate({.clues = clues}).error().code, Code::BadInput);
        QCOMPARE(api::generate({.level = api::Level{6}}).error().code, Code::BadInput);
    }

    void generatesWhatWasAsked()
    {
        const api::Puzzle puzzle = *api::generate({api::Level::Medium, 30, 1});
        QCOMPARE(std::ranges::count(api::toLine(puzzle.givens), '.'), 81 - 30);
        QCOMPARE(api::solve(puzzle.givens)->status, Status::Solved);
        QCOMPARE(api::solve(puzzle.givens)->board, puzzle.solution);
        QCOMPARE(api::rate(puzzle.givens)->level, api::Level::Medium);
        QVERIFY(api::generate()->givens != api::generate()->givens);
    }

    void ratesOnlyProperPuzzles()
    {
        const api::Rating rating = *api::rate(boardOf(referencePuzzle));
        QCOMPARE(rating.value, 1.2);
        QCOMPARE(rating.technique, "hidden-single");
        QCOMPARE(api::rate(boardOf(clashPuzzle)).error().code, Code::NoSolution);
        QCOMPARE(api::rate(boardOf(fourSolutionPuzzle)).error().code, Code::SeveralSolutions);
    }

    void hintsLeadToTheSolution()
    {
        auto [board, solution] = *api::generate({.level = api::Level::Expert, .seed = 2});
        std::vector<api::Candidate> ruledOut;
        while (const auto step = api::hint(board, ruledOut)) {
            for (const auto [row, column, digit] : step->placements)
                board[row][column] = digit;
            ruledOut.insert(ruledOut.end(), step->eliminations.begin(), step->eliminations.end());
        }
        QVERIFY(!ruledOut.empty());
        QCOMPARE(board, solution);
        QCOMPARE(api::hint(board).error().code, Code::NoStep);
    }

    void hintsRefuseWhatHasNoSolution()
    {
        QCOMPARE(api::hint(boardOf(clashPuzzle)).error().code, Code::NoSolution);
        QCOMPARE(api::hint(boardOf(referencePuzzle), {{0, 0, 7}}).error().code, Code::NoSolution);
    }

    void stops()
    {
        const api::Board board = boardOf(referencePuzzle);
        QCOMPARE(api::generate({.clues = 17}, stopped()).error().code, Code::Stopped);
        QCOMPARE(api::rate(board, stopped()).error().code, Code::Stopped);
        QCOMPARE(api::hint(board, {}, stopped()).error().code, Code::Stopped);
    }

    void threadsGetTheSameAnswers()
    {
        const auto work = [](std::string& log) {
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
                const api::Board board = api::generate({api::Level::Hard, {}, seed})->givens;
                log += api::toLine(api::solve(board)->board) + api::hint(board)->technique
                       + api::rate(board)->technique;
            }
        };
        std::array<std::string, 4> logs;
        {
            std::vector<std::jthread> threads;
            threads.reserve(logs.size());
            for (std::string& log : logs)
                threads.emplace_back(work, std::ref(log));
        }
        std::string expected;
        work(expected);
        for (const std::string& log : logs)
            QCOMPARE(log, expected);
    }

    void takesOtherSizesAndRulesAsText()
    {
        const std::string killer = "................ 5=r1c1+r1c2 6=r1c3+r2c2+r2c3 7=r1c4+r2c4\n"
                                   "3=r2c1+r3c1 7=r3c2+r3c3 7=r3c4+r4c3+r4c4 5=r4c1+r4c2";
        QCOMPARE(api::solveText(killer)->cells, "4123231414323241");
        QCOMPARE(api::solveText(killer)->status, Status::Solved);
        QCOMPARE(api::solveText(killer + " diagonal-")->status, Status::Infeasible);
        QCOMPARE(api::solveText("................ ?=r1c1+r4c4")->status, Status::Several);
        QCOMPARE(api::hintText(killer)->technique, "cage-combinations");
        QCOMPARE(api::solveText(killer, stopped()).error().code, Code::Stopped);
        QCOMPARE(api::solveText(referencePuzzle)->cells, referenceSolution);

        const auto made = api::generateText({.rules = {"killer", "jigsaw", "diagonal", "windoku"},
                                             .level = api::Level::Medium,
                                             .seed = 1});
        QCOMPARE(api::solveText(made->puzzle)->cells, made->solution);
        QCOMPARE(api::rateText(made->puzzle)->level, api::Level::Medium);
        QCOMPARE(api::generateText({.rules = {"stars"}}).error().code, Code::BadInput);
        QCOMPARE(api::generateText({.size = 7}).error().code, Code::BadInput);
    }

    void takesCluesAsText()
    {
        const std::string puzzle = ".....4.2.1...... thermo=r1c1+r1c2+r1c3+r1c4 odd=r3c4";
        QCOMPARE(api::solveText(puzzle)->cells, "1234341221434321");
        QCOMPARE(api::solveText("................ 1=r1c1 2=r1c1")->status, Status::Infeasible);
        QVERIFY(api::checkText(puzzle, {0, 0, 1})->rules.empty());
        QCOMPARE(api::checkText(puzzle, {2, 3, 4})->rules, (std::vector<std::string>{"odd-even"}));
        QCOMPARE(api::checkText(puzzle, {4, 0, 1}).error().code, Code::BadInput);
        QCOMPARE(api::solveText("................ little-killer:99=r1c1+r2c2").error().message,
                 "No digits can fit the little killer outside the board, next to r1c1.");

        const auto made = api::generateText({.size = 6, .rules = {"arrow"}, .seed = 1});
        QCOMPARE(api::solveText(made->puzzle)->cells, made->solution);
    }

    void refusesTextThatIsNoPuzzle()
    {
        const std::string blank(16, '.');
        for (const std::string& text : {std::string(),
                                        blank + '.',
                                        '5' + blank.substr(1),
                                        std::string(25, '.'),
                                        blank + " thermo",
                                        std::string(36, '.') + " windoku",
                                        blank + " regions=AAAAABBBCCCCDDDD",
                                        blank + " regions=AB",
                                        blank + " 9=r1c1+r1c2",
                                        blank + " 3=r1c1+r1c1",
                                        blank + " 3=r1c1+r1c5",
                                        blank + " 3=r1c1+",
                                        blank + " 3",
                                        blank + " thermo=r1c1",
                                        blank + " thermo=r1c1+r1c1",
                                        blank + " thermo:2=r1c1+r1c2",
                                        blank + " odd=r1c1/r1c2",
                                        blank + " anti-king=r1c1",
                                        blank + " xv=r1c1+r1c2",
                                        blank + " xv:V=r1c1+r1c2",
                                        blank + " sandwich:2=r2c2+r2c3",
                                        blank + " pencil-marks:15=r1c1",
                                        blank + " pencil-marks:1=r1c1 pencil-marks:2=r1c1"}) {
            const auto solution = api::solveText(text);
            QVERIFY2(!solution && solution.error().code == Code::BadInput, text.c_str());
        }
    }
};

QTEST_APPLESS_MAIN(LibraryTest)

} // namespace library_test

#include "library_test.moc"
