#include "game/attempt.h"

#include "game/answer_key.h"
#include "game/study.h"
#include "generator/practice.h"
#include "logic/steps.h"
#include "text/names.h"
#include "text/teaching/lessons.h"
#include "text/teaching/practice_words.h"

#include <QTest>

#include <algorithm>

namespace attempt_test {

using namespace ninefold;

namespace {

/// A practice position, played through the same edits as the window makes.
struct Exercise {
    explicit Exercise(Technique practiced)
        : technique(practiced), start(withPracticeNotes(workedExample(practiced), practiced))
    {
    }

    [[nodiscard]] Position after(Claim claim) const
    {
        const auto [cell, digit] = claim.candidate;
        if (claim.holds)
            return withInput(start, {cell}, digit, InputMode::Digit, PeerNotes::Clear);
        return placesDigit(technique)
                   ? withAutoNoteToggled(start, {cell}, digit)
                   : withInput(start, {cell}, digit, InputMode::Note, PeerNotes::Clear);
    }
    [[nodiscard]] Judgment judge(Claim claim) const
    {
        return judgeClaims(claimsOf(start, after(claim), board), technique, start, key);
    }
    [[nodiscard]] Frame frameOf(const Judgment& judgment) const
    {
        return PracticeWords::frameOf(judgment, technique, start.layout());
    }
    [[nodiscard]] Candidate answerAt(Cell cell) const { return {cell, solution.digitAt(cell)}; }

    Technique technique;
    Position start;
    CandidateBoard board = candidatesOf(start);
    AnswerKey key = AnswerKey::of(start.givens, solve(start.givens)).value();
    Grid solution = key.solutionNear(start.givens);
};

/// A true digit whose cell and digit no step of the technique touches, so none can lead to it.
std::optional<Candidate> untouchedAnswer(const Exercise& exercise)
{
    const auto steps = allSteps(exercise.board, exercise.technique, {.uniquenessProven = true});
    for (const Cell cell : exercise.board.blankCells()) {
        const Candidate answer = exercise.answerAt(cell);
        const auto touches = [&](const Step& step) {
            CandidateBoard after = exercise.board;
            after.apply(step);
            const auto isLastIn = [&](House house) {
                return after.places(answer.digit, house).size() < 2;
            };
            return step.placements.empty()
                       ? after.candidates(cell).isSingle()
                             || std::ranges::any_of(after.layout().housesOf(cell), isLastIn)
                       : step.placements.front() == answer;
        };
        if (std::ranges::none_of(steps, touches))
            return answer;
    }
    return std::nullopt;
}

/// Replays the dead end by the bare rules: each digit is a candidate, and the lack is real.
bool holdsUp(const DeadEnd& deadEnd, Claim claim, CandidateBoard board)
{
    if (claim.holds)
        board.place(claim.candidate);
    else
        board.eliminate(claim.candidate);
    for (const Candidate forced : deadEnd.forced) {
        if (!board.has(forced))
            return false;
        board.place(forced);
    }
    if (const auto* cage = std::get_if<Cage>(&deadEnd.unmet))
        return clashingCells(board.digits()).containsAll(cage->cells - board.blankCells());
    const auto& [house, digit, cell] = std::get<Requirement>(deadEnd.unmet);
    return house
               ? board.places(digit, *house).empty() && board.housesLacking(digit).contains(*house)
               : board.candidates(cell).empty() && board.blankCells().contains(cell);
}

std::vector<Encounter> met(Technique technique, Encounter::Kind kind, int games, int firstId = 1)
{
    std::vector<Encounter> encounters;
    encounters.reserve(games);
    for (int game = 0; game < games; ++game)
        encounters.push_back({GameId{firstId + game}, technique, kind});
    return encounters;
}

std::vector<Encounter> operator+(std::vector<Encounter> earlier,
                                 const std::vector<Encounter>& later)
{
    earlier.insert(earlier.end(), later.begin(), later.end());
    return earlier;
}

void addEveryTechnique()
{
    QTest::addColumn<Technique>("technique");
    for (const Technique technique : allTechniques)
        QTest::newRow(std::string(idOf(technique)).c_str()) << technique;
}

} // namespace

class AttemptTest : public QObject {
    Q_OBJECT

private slots:
    void theEasiestMoveIsRight_data() { addEveryTechnique(); }
    void theEasiestMoveIsRight()
    {
        QFETCH(Technique, technique);
        const Exercise exercise(technique);
        const Step step =
            nextStep(candidatesOf(exercise.start), {.uniquenessProven = true}).value();
        QCOMPARE(placesDigit(technique), step.eliminations.empty());
        const Claim claim = step.eliminations.empty() ? Claim{step.placements.front(), true}
                                                      : Claim{step.eliminations.back(), false};
        const Judgment judgment = exercise.judge(claim);
        const auto* right = std::get_if<RightMove>(&judgment);
        QVERIFY(right && right->claim == claim && !right->goesFurther);
        QCOMPARE(right->proof.step.technique, technique);

        const Frame frame = exercise.frameOf(judgment);
        QVERIFY(frame.title.startsWith("Right: " + TechniqueNames::of(technique)));
        const Mark result{claim.candidate, claim.holds ? Role::Placed : Role::Eliminated};
        QVERIFY(std::ranges::count(frame.drawing.marks, result) > 0);
    }

    void aDigitFromTheSolutionIsMerelyTrue_data() { addEveryTechnique(); }
    void aDigitFromTheSolutionIsMerelyTrue()
    {
        QFETCH(Technique, technique);
        const Exercise exercise(technique);
        const std::optional<Candidate> answer = untouchedAnswer(exercise);
        QVERIFY(answer);
        const Judgment judgment = exercise.judge({*answer, true});
        QVERIFY(std::holds_alternative<TrueMove>(judgment));
        const QString text = exercise.frameOf(judgment).text;
        QVERIFY(text.contains("does belong at " + Names::cell(answer->cell)));
        QVERIFY(text.contains(TechniqueNames::of(technique)));
    }

    void whatTheSolutionDeniesIsWrong_data() { addEveryTechnique(); }
    void whatTheSolutionDeniesIsWrong()
    {
        QFETCH(Technique, technique);
        const Exercise exercise(technique);
        for (const Cell cell : exercise.board.blankCells()) {
            const Candidate answer = exercise.answerAt(cell);
            const DigitSet others = exercise.board.candidates(cell).without(answer.digit);
            std::vector claims{Claim{answer, false}};
            if (!others.empty())
                claims.push_back({{cell, others.first()}, true});
            for (const Claim claim : claims) {
                const Judgment judgment = exercise.judge(claim);
                const auto* wrong = std::get_if<WrongMove>(&judgment);
                QVERIFY(wrong && wrong->answer == answer.digit);
                QVERIFY(!wrong->deadEnd || holdsUp(*wrong->deadEnd, claim, exercise.board));
                QVERIFY(exercise.frameOf(judgment).text.contains(Names::cell(cell)));
            }
        }
    }

    void aWrongMoveIsGivenItsReason()
    {
        const Exercise exercise(Technique::FullHouse);
        const Candidate last =
            firstStep(exercise.board, Technique::FullHouse).value().placements.front();
        const Digit twin = exercise.start.layout().digits().without(last.digit).first();
        const Judgment repeated = exercise.judge({{last.cell, twin}, true});
        const Clash clash = std::get<WrongMove>(repeated).breach.value().clash.value();
        QVERIFY(
            exercise.frameOf(repeated).text.contains(Names::clash(exercise.start.layout(), clash)));
        QVERIFY(exercise.frameOf(exercise.judge({last, false}))
                    .text.endsWith("After your move, the cell at " + Names::cell(last.cell)
                                   + " has no candidate left."));
    }

    void anotherTechniquesMoveIsNamed()
    {
        const Exercise exercise(Technique::FullHouse);
        const auto isNoFullHouse = [&](const Step& step) {
            return std::holds_alternative<TrueMove>(exercise.judge({step.placements.front()}));
        };
        const std::vector<Step> singles = allSteps(exercise.board, Technique::HiddenSingle);
        const auto single = std::ranges::find_if(singles, isNoFullHouse);
        QVERIFY(single != singles.end());
        QVERIFY(exercise.frameOf(exercise.judge({single->placements.front()}))
                    .text.endsWith("But that follows from Hidden Single, not from Full House."));
    }

    void theDigitThatTheStepLeavesIsRight()
    {
        const Exercise exercise(Technique::UniqueRectangle1);
        CandidateBoard after = exercise.board;
        after.apply(nextStep(after, {.uniquenessProven = true}).value());
        const Step single = nextStep(after).value();
        QVERIFY(single.technique <= Technique::NakedSingle);
        QVERIFY(std::holds_alternative<RightMove>(exercise.judge({single.placements.front()})));
    }

    void theWorstOfSeveralClaimsIsJudged()
    {
        const Exercise exercise(Technique::XWing);
        const Claim right{firstStep(exercise.board, Technique::XWing)->eliminations.front(), false};
        const Candidate answer = untouchedAnswer(exercise).value();
        const Digit spare = exercise.board.candidates(answer.cell).without(answer.digit).first();
        const Claim merelyTrue{{answer.cell, spare}, false};
        const auto judge = [&](const std::vector<Claim>& claims) {
            return judgeClaims(claims, Technique::XWing, exercise.start, exercise.key);
        };
        QVERIFY(std::get<TrueMove>(judge({right, merelyTrue})).claim == merelyTrue);
        QVERIFY(std::holds_alternative<WrongMove>(judge({right, merelyTrue, {answer, false}})));
    }

    void onlyEntriesAndStruckNotesClaimAnything()
    {
        const Exercise exercise(Technique::XWing);
        const Cell cell = exercise.board.blankCells().first();
        const Position& start = exercise.start;
        const Position struck = exercise.after({exercise.answerAt(cell), false});
        for (const Position& harmless :
             {withErased(start, {cell}, InputMode::Note),
              withInput(start, {cell}, Digit(1), InputMode::Color, PeerNotes::Clear)})
            QVERIFY(claimsOf(start, harmless, exercise.board).empty());
        QVERIFY(claimsOf(struck, start, exercise.board).empty());
    }

    void aStandingCountsSetbacksSinceTheLastCleanSolve()
    {
        using enum Encounter::Kind;
        constexpr Technique wing = Technique::XWing;
        auto story = met(wing, Hinted, 2) + met(wing, PausedOn, 3) + met(wing, PracticeMissed, 1, 7)
                     + met(wing, PracticeSolved, 1, 7) + met(Technique::Pointing, Hinted, 1);
        QCOMPARE(standingWith(wing, story),
                 (Standing{.tried = 1, .solved = 0, .hints = 2, .pauses = 3, .misses = 1}));
        story = story + met(wing, PracticeSolved, 1, 8) + met(wing, Hinted, 1, 9);
        QCOMPARE(standingWith(wing, story), (Standing{.tried = 2, .solved = 1, .hints = 1}));
    }

    void theSuggestionFollowsPausesHintsAndPractice()
    {
        using enum Encounter::Kind;
        using enum Technique;
        QCOMPARE(suggestedTechnique({}), FullHouse);
        auto story = met(XWing, Hinted, 1) + met(NakedPair, PausedOn, 1);
        QCOMPARE(suggestedTechnique(story), NakedPair);
        story = story + met(XWing, PausedOn, 1);
        QCOMPARE(suggestedTechnique(story), XWing);
        story = story + met(XWing, PracticeSolved, 1, 5);
        QCOMPARE(suggestedTechnique(story), NakedPair);
        story = story + met(NakedPair, PracticeSolved, 1, 6);
        QCOMPARE(suggestedTechnique(story), NakedPair);
        story = story + met(NakedPair, PracticeSolved, 4, 10);
        QCOMPARE(suggestedTechnique(story), XWing);
        story = story + met(XWing, PracticeSolved, 4, 10) + met(XWing, Hinted, 1, 20);
        QCOMPARE(suggestedTechnique(story), Swordfish);
        story = story + met(NestedForcingChain, PracticeSolved, 5, 10);
        QCOMPARE(suggestedTechnique(story), FullHouse);
        for (const Technique technique : allTechniques)
            story = story + met(technique, PracticeSolved, 5, 30);
        QCOMPARE(suggestedTechnique(story), std::nullopt);
    }
};

QTEST_GUILESS_MAIN(AttemptTest)

} // namespace attempt_test

#include "attempt_test.moc"
