#include "game/answer_key.h"
#include "game/journal.h"
#include "game/review.h"
#include "game/scoring.h"
#include "solver/solver.h"
#include "support/puzzles.h"
#include "support/variants.h"

#include <QTest>

namespace review_test {

using namespace ninefold;
using namespace ninefold::test;
using namespace std::chrono_literals;

namespace {

using Period = Review::Period;

// In the reference puzzle, whose solution begins 7 6.
constexpr Cell first = Cell::at(0, 0);
constexpr Cell second = Cell::at(0, 1);

/// Plays a game by the clock.
class Script {
public:
    explicit Script(const Grid& givens = gridOf(referencePuzzle))
        : game(newGame({givens}, Origin::Generated, {}))
    {
    }

    void move(Duration wait, const Position& after, Move::Kind kind = Move::Kind::Edit)
    {
        game.elapsed += wait;
        makeMove(game, moveBetween(game.position, after, kind), nullptr, {});
    }
    void write(Duration wait, Cell cell, int digit, InputMode mode = InputMode::Digit)
    {
        move(wait, withInput(game.position, {cell}, Digit(digit), mode, PeerNotes::Clear));
    }
    void goTo(Duration wait, std::size_t movesMade)
    {
        game.elapsed += wait;
        goToMove(game, movesMade);
    }
    void bookmark(bool isSet)
    {
        Position position = game.position;
        position.isBookmarked = isSet;
        move(1s, position);
    }
    /// Enters the digits that are left.
    void finish(Duration pace = 2s)
    {
        const Grid solution = solve(game.givens).solution;
        for (const Cell cell : game.givens.blankCells()) {
            if (game.position.digitAt(cell) != solution[cell])
                write(pace, cell, solution.digitAt(cell).value());
        }
    }

    [[nodiscard]] Review review() const
    {
        LazyAnswerKey key(game.givens);
        return reviewOf(game, key).value();
    }

    Game game;
};

const Review::Pause& pauseOf(const Review::Moment& moment)
{
    return std::get<Review::Pause>(moment.what);
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aSteadyGameHasNoMomentsWhateverItsPace()
    {
        for (const Duration pace : {1s, 40s}) {
            Script script;
            script.finish(pace);
            const Review review = script.review();
            const int blanks = script.game.givens.blankCells().size();
            QVERIFY(review.moments.empty());
            QCOMPARE(std::ssize(review.progress), blanks + 1);
            QCOMPARE(review.progress.front(), (Review::Progress{0s, 0}));
            QCOMPARE(review.progress.back(), (Review::Progress{blanks * pace, blanks}));
        }
    }

    void theFirstLookAtTheGridIsNoPause()
    {
        Script script;
        script.write(35s, first, 7);
        script.write(20s, second, 6);
        script.finish();
        const std::vector moments = script.review().moments;
        QCOMPARE(moments.size(), 1U);
        QCOMPARE(moments[0].cell, second);
    }

    void writingNotesEndsNoPauseButStrikingOneDoes()
    {
        Script script;
        script.write(20s, second, 6, InputMode::Note);
        script.write(20s, second, 7, InputMode::Note);
        script.write(20s, first, 3, InputMode::Color);
        script.write(20s, second, 7, InputMode::Note);
        takeHint(script.game);
        script.write(30s, first, 7);
        script.finish();
        const std::vector moments = script.review().moments;
        QCOMPARE(moments.size(), 2U);
        QCOMPARE(moments[0].period, (Period{0s, 80s}));
        QCOMPARE(moments[0].cell, second);
        QVERIFY(!pauseOf(moments[0]).tookHint);
        QCOMPARE(moments[1].period, (Period{80s, 30s}));
        QCOMPARE(moments[1].cell, first);
        QVERIFY(pauseOf(moments[1]).tookHint);
    }

    void onlyTheFiveLongestPausesAreKept()
    {
        Script script;
        const Grid solution = gridOf(referenceSolution);
        for (Duration wait = 20s; const Cell cell : script.game.givens.blankCells()) {
            script.write(wait < 27s ? wait : 1s, cell, solution.digitAt(cell).value());
            wait += 1s;
        }
        std::vector<Duration> lengths;
        for (const Review::Moment& moment : script.review().moments)
            lengths.push_back(moment.period.value().length);
        QCOMPARE(lengths, (std::vector<Duration>{26s, 25s, 24s, 23s, 22s}));
    }

    void aMistakeStandsUntilItGoesAndRedoDoesNotMakeAnother()
    {
        Script script;
        script.write(3s, first, 6);
        script.goTo(50s, 0);
        script.goTo(2s, 1);
        script.write(4s, first, 7);
        script.finish();
        const std::vector moments = script.review().moments;
        QCOMPARE(moments.size(), 2U);
        QCOMPARE(std::get<WrongDigit>(pauseOf(moments[0]).wayOn.at(0).hint).entry,
                 (Candidate{first, Digit(6)}));
        QCOMPARE(std::get<Review::Mistake>(moments[1].what).digit, Digit(6));
        QCOMPARE(moments[1].cell, first);
        QCOMPARE(moments[1].step, 1U);
        QCOMPARE(moments[1].period, (Period{3s, 54s}));
    }

    void aLineTriedFromABookmarkIsNoMistakeUntilItIsKept()
    {
        for (const bool isKept : {false, true}) {
            Script script;
            script.bookmark(true);
            script.write(1s, first, 6);
            if (isKept)
                script.bookmark(false);
            else
                script.goTo(1s, 0);
            script.finish();
            QCOMPARE(script.review().moments.size(), isKept ? 1U : 0U);
        }
    }

    void itEndsAtTheFirstWinAndAShownSolutionIsNone()
    {
        Script script;
        script.move(1s, withSolution(script.game.position, gridOf(referenceSolution)),
                    Move::Kind::ShowSolution);
        script.goTo(0s, 0);
        script.finish();
        script.goTo(0s, 0);
        script.write(5min, first, 6);
        const Review review = script.review();
        QVERIFY(review.moments.empty());
        QCOMPARE(review.progress.back().time, script.game.win.value().time);
    }

    void aGameWithoutTimesHasMistakesButNoPausesOrChart()
    {
        Script script;
        script.write(5min, first, 6);
        script.write(1s, second, 3, InputMode::Note);
        script.finish();
        for (JournalEntry& entry : script.game.journal)
            entry.time.reset();
        const Review review = script.review();
        QVERIFY(review.progress.empty());
        QCOMPARE(review.moments.size(), 1U);
        QVERIFY(!review.moments[0].period);
        QCOMPARE(std::get<Review::Mistake>(review.moments[0].what).steps, 2);
        QVERIFY(!Recording(script.game.givens, script.game.journal).timeAt(0));
    }

    void aStepThatHandwrittenNotesShowAsMadeIsPassedOver()
    {
        const Grid givens = generatePuzzle({.level = Level::Hard}, Seed{3})->givens;
        const std::vector<Waypoint> walk = walkFrom({givens});
        const auto eliminates = [](const Waypoint& at) {
            const auto* next = std::get_if<NextStep>(&at.hint);
            return next && next->step.placements.empty();
        };
        const auto stuck = std::ranges::find_if(walk, eliminates);
        const auto& [step, board] = std::get<NextStep>(stuck->hint);

        for (const bool isMade : {false, true}) {
            Position byHand = stuck->position;
            for (const Cell cell : board.blankCells())
                byHand.marks[cell].notes = board.candidates(cell);
            for (const auto [cell, digit] : step.eliminations)
                byHand.marks[cell].notes.assign(digit, !isMade);
            Script script(givens);
            script.move(1s, byHand);
            script.game.elapsed += 3min;
            script.finish();
            const Hint found = pauseOf(script.review().moments.at(0)).wayOn.at(0).hint;
            QCOMPARE(found, (isMade ? stuck + 1 : stuck)->hint);
        }
    }

    void everyKindOfPuzzleIsReviewed()
    {
        for (const GeneratedPuzzle& puzzle : variantPuzzles(Level::Easy, Seed{5})) {
            Script script(puzzle.givens);
            script.game.elapsed = 3min;
            script.finish();
            const Review review = script.review();
            QCOMPARE(review.moments.size(), 1U);
            QCOMPARE(levelOf(pauseOf(review.moments[0]).technique().value()), Level::Easy);
            QCOMPARE(review.progress.back().rightDigits, puzzle.givens.blankCells().size());
        }
    }

    void aStoppedReviewGivesNothing()
    {
        Script script;
        script.finish();
        LazyAnswerKey key(script.game.givens);
        QVERIFY(key.get({}));
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!reviewOf(script.game, key, stop.get_token()));
    }

    void holdUpsCountTheLastFiveSolvedGames()
    {
        std::vector<Play> plays;
        for (int id = 1; id <= 7; ++id)
            plays.push_back(
                {.win = id < 7 ? std::optional(Win()) : std::nullopt, .id = GameId{id}});
        using enum Encounter::Kind;
        const std::vector<Encounter> met{
            {GameId{1}, Technique::XWing, PausedOn}, {GameId{2}, Technique::XWing, PausedOn},
            {GameId{3}, Technique::XWing, Hinted},   {GameId{4}, Technique::XyWing, PausedOn},
            {GameId{6}, Technique::XWing, PausedOn}, {GameId{7}, Technique::XWing, PausedOn}};
        QCOMPARE(holdUpsBy(Technique::XWing, plays, met), (HoldUps{2, 5}));
    }
};

QTEST_APPLESS_MAIN(ReviewTest)

} // namespace review_test

#include "review_test.moc"
