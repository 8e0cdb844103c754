#include "game/attempt.h"

#include "game/answer_key.h"
#include "game/course/syllabus.h"
#include "generator/clutter.h"
#include "generator/practice.h"
#include "logic/steps.h"
#include "text/names.h"
#include "text/teaching/explain.h"
#include "text/teaching/lessons.h"
#include "text/teaching/practice_words.h"

#include <QTest>

#include <algorithm>

namespace attempt_test {

using namespace ninefold;

namespace {

/// A practice position, played through the same edits as the window makes.
struct Drill {
    explicit Drill(Technique practiced) : Drill(practiced, workedExample(practiced)) {}
    Drill(Technique practiced, const Position& position)
        : technique(practiced), start(withPracticeNotes(position, practiced))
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
        return PracticeWords::frameOf(judgment, next);
    }
    [[nodiscard]] Candidate answerAt(Cell cell) const { return {cell, solution.digitAt(cell)}; }

    Technique technique;
    Position start;
    CandidateBoard board = candidatesOf(start);
    NextStep next{clearestStep(board, technique), board};
    AnswerKey key = AnswerKey::of(start.givens, solve(start.givens)).value();
    Grid solution = key.solutionNear(start.givens);
};

/// A true digit whose cell and digit no step of the technique touches, so none can lead to it.
std::optional<Candidate> untouchedAnswer(const Drill& drill)
{
    const auto steps = stepsAccepted(drill.board, drill.technique, {.uniquenessProven = true});
    for (const Cell cell : drill.board.blankCells()) {
        const Candidate answer = drill.answerAt(cell);
        const auto touches = [&](const Step& step) {
            CandidateBoard after = drill.board;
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
    void theExamplesMoveIsRight_data() { addEveryTechnique(); }
    void theExamplesMoveIsRight()
    {
        QFETCH(Technique, technique);
        const Drill drill(technique);
        const Step& step = drill.next.step;
        QCOMPARE(placesDigit(technique), step.eliminations.empty());
        const Claim claim = step.eliminations.empty() ? Claim{step.placements.front(), true}
                                                      : Claim{step.eliminations.back(), false};
        const Judgment judgment = drill.judge(claim);
        const auto* right = std::get_if<RightMove>(&judgment);
        QVERIFY(right && right->claim == claim && !right->goesFurther);
        QCOMPARE(right->proof.step.technique, technique);

        const Frame frame = drill.frameOf(judgment);
        QCOMPARE(frame.title, "Right: " + explain(right->proof).stages.back().title);
        QVERIFY2(!frame.text.contains("Put ") && !frame.text.contains("Remove "),
                 qPrintable(frame.text));
        const Mark result{claim.candidate, claim.holds ? Role::Placed : Role::Eliminated};
        QVERIFY(std::ranges::count(frame.drawing.marks, result) > 0);
    }

    void aDigitFromTheSolutionIsMerelyTrue_data() { addEveryTechnique(); }
    void aDigitFromTheSolutionIsMerelyTrue()
    {
        QFETCH(Technique, technique);
        Drill drill(technique);
        // In a small killer, the steps of one technique may touch every cell.
        for (std::uint64_t seed = 0; seed < 20 && !untouchedAnswer(drill); ++seed)
            drill = Drill(technique, practicePosition(technique, Seed{seed}));
        const std::optional<Candidate> answer = untouchedAnswer(drill);
        QVERIFY(answer);
        const Judgment judgment = drill.judge({*answer, true});
        QVERIFY(std::holds_alternative<TrueMove>(judgment));
        const QString text = drill.frameOf(judgment).text;
        QVERIFY(text.contains("does belong at " + Names::cell(answer->cell)));
        QVERIFY(text.contains(TechniqueNames::of(technique)));
    }

    void whatTheSolutionDeniesIsWrong_data() { addEveryTechnique(); }
    void whatTheSolutionDeniesIsWrong()
    {
        QFETCH(Technique, technique);
        const Drill drill(technique);
        for (const Cell cell : drill.board.blankCells()) {
            const Candidate answer = drill.answerAt(cell);
            const DigitSet others = drill.board.candidates(cell).without(answer.digit);
            std::vector claims{Claim{answer, false}};
            if (!others.empty())
                claims.push_back({{cell, others.first()}, true});
            for (const Claim claim : claims) {
                const Judgment judgment = drill.judge(claim);
                const auto* wrong = std::get_if<WrongMove>(&judgment);
                QVERIFY(wrong);
                const Frame frame = drill.frameOf(judgment);
                QVERIFY(frame.text.contains(Names::cell(cell)));
                // No other technique is called on to refute it.
                QVERIFY(wrong->breach || frame.drawing.marks.empty()
                        || frame.drawing == explain(drill.next).stages[1].drawing);
                QVERIFY(!frame.text.contains("Erase"));
            }
        }
    }

    void aWrongMoveIsGivenItsReason()
    {
        const Drill drill(Technique::FullHouse);
        const Candidate last =
            firstStep(drill.board, Technique::FullHouse).value().placements.front();
        const Digit twin = drill.start.layout().digits().without(last.digit).first();
        const Judgment repeated = drill.judge({{last.cell, twin}, true});
        const Clash clash = std::get<WrongMove>(repeated).breach.value().clash.value();
        QCOMPARE(drill.start.digitAt(clash.second), twin);
        QVERIFY(drill.frameOf(repeated).text.endsWith(QString("It would clash with the %1 at %2.")
                                                          .arg(twin.value())
                                                          .arg(Names::cell(clash.second))));
    }

    void aDigitThatBreaksAClueIsToldItsRule()
    {
        const Drill drill(Technique::Thermometer);
        int told = 0;
        for (const Step& step : allSteps(drill.board, drill.technique)) {
            for (const Candidate gone : step.eliminations) {
                const QString text = drill.frameOf(drill.judge({gone, true})).text;
                QVERIFY2(!text.contains("cage"), qPrintable(text));
                told += text.contains("It would break this rule: Digits rise") ? 1 : 0;
            }
        }
        QVERIFY(told > 0);
    }

    void anyStepOnAnyClueIsRight_data() { addEveryTechnique(); }
    void anyStepOnAnyClueIsRight()
    {
        QFETCH(Technique, technique);
        if (chapterOf(technique).track() != Track::OtherRules)
            return;
        const Drill drill(technique);
        for (const Step& step : allSteps(drill.board, technique)) {
            for (const Candidate gone : step.eliminations)
                QVERIFY(std::holds_alternative<RightMove>(drill.judge({gone, false})));
            for (const Candidate placed : step.placements)
                QVERIFY(std::holds_alternative<RightMove>(drill.judge({placed, true})));
        }
    }

    void singlesAreDrilledInEveryKindOfHouse()
    {
        for (const Technique technique : {Technique::FullHouse, Technique::HiddenSingle}) {
            for (const HouseSet wanted : {allBoxes, allRows, allColumns}) {
                HouseSet used;
                for (std::uint64_t seed = 0; seed < 6; ++seed) {
                    const Drill drill(technique, practicePosition(technique, Seed{seed}));
                    const Step step = practiceStep(drill.board, technique, wanted, Seed{seed});
                    QVERIFY(
                        std::holds_alternative<RightMove>(drill.judge({step.placements.front()})));
                    used.insert(std::get<SinglePattern>(step.pattern).house.value());
                }
                QVERIFY((used & wanted).size() >= 3);
            }
        }
    }

    void aWrongMoveIsAnsweredByTheTechniqueItself()
    {
        const Drill pointing(Technique::Pointing);
        const auto answerTo = [](const Drill& drill, Claim claim) {
            return drill.frameOf(drill.judge(claim)).text;
        };
        const Cell losing =
            firstStep(pointing.board, Technique::Pointing).value().eliminations.front().cell;
        QVERIFY(answerTo(pointing, {pointing.answerAt(losing), false})
                    .endsWith("the right cell, but Pointing rules out another of its notes."));
        QVERIFY(answerTo(pointing, {untouchedAnswer(pointing).value(), false})
                    .endsWith("Pointing rules out nothing in that cell."));

        const Drill single(Technique::HiddenSingle);
        const Candidate open = untouchedAnswer(single).value();
        const Digit guess = single.board.candidates(open.cell).without(open.digit).first();
        QVERIFY(answerTo(single, {{open.cell, guess}, true}).contains("It has other places"));
    }

    void eachDrillTellsLessThanTheLast_data() { addEveryTechnique(); }
    void eachDrillTellsLessThanTheLast()
    {
        QFETCH(Technique, technique);
        const Drill drill(technique);
        using enum Guidance;
        for (const Guidance guidance : {Drawn, PlaceAndDigit, Place, Reminder, None}) {
            const Frame task = PracticeWords::taskOf(drill.next, guidance, true);
            QCOMPARE(task.drawing == Drawing(), guidance >= Reminder);
            QVERIFY(guidance <= PlaceAndDigit || task.drawing.marks.empty());
            for (const Role result : {Role::Placed, Role::Eliminated})
                QCOMPARE(std::ranges::count(task.drawing.marks, result, &Mark::role), 0);
            QCOMPARE(task.text.contains("To remove it"), !placesDigit(technique));
            const Cell start = PracticeWords::startOf(drill.next, guidance);
            QVERIFY(drill.board.blankCells().contains(start)
                    || (drill.board.givenCells() & task.drawing.shaded).contains(start));
            QCOMPARE(start == PracticeWords::targetOf(drill.next).cell, guidance == Drawn);
        }
    }

    void theFirstDrillGivesTheReasonForItsNote_data() { addEveryTechnique(); }
    void theFirstDrillGivesTheReasonForItsNote()
    {
        QFETCH(Technique, technique);
        if (placesDigit(technique))
            return;
        const Drill drill(technique);
        const Candidate target = PracticeWords::targetOf(drill.next);
        QVERIFY(std::holds_alternative<RightMove>(drill.judge({target, false})));
        const Frame task = PracticeWords::taskOf(drill.next, Guidance::Drawn, true);
        QVERIFY(task.drawing.shown[target.cell].contains(target.digit));
        QVERIFY(!explain(drill.next).stages[1].text.endsWith(task.text.section('\n', 0, 0)));
        QVERIFY2(!task.text.contains("Each link") && !task.text.contains("struck"),
                 qPrintable(task.text));
    }

    void aCagesFirstDrillIsAboutADigitThatItsWordsRuleOut()
    {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const Drill drill(Technique::CageCombinations,
                              practicePosition(Technique::CageCombinations, Seed{seed}));
            const Frame task = PracticeWords::taskOf(drill.next, Guidance::Drawn, true);
            const Mark ringed{PracticeWords::targetOf(drill.next), Role::Premise};
            const bool namesCell = task.text.contains(QString("r%1c%2")
                                                          .arg(ringed.candidate.cell.row() + 1)
                                                          .arg(ringed.candidate.cell.column() + 1));
            QVERIFY2(namesCell || std::ranges::count(task.drawing.marks, ringed) == 0,
                     qPrintable(task.text));
        }
    }

    void aClueSaysWhatItsDigitsAreFor()
    {
        const auto clueIn = [](const Drill& drill) {
            return PracticeWords::taskOf(drill.next, Guidance::PlaceAndDigit, true).text;
        };
        const Drill pointing(Technique::Pointing);
        QVERIFY(clueIn(pointing).contains(
            QString("The digit to rule out is %1.")
                .arg(pointing.next.step.eliminations.front().digit.value())));
        QVERIFY(clueIn(Drill(Technique::CageCombinations)).contains("The pattern keeps"));
        QVERIFY(clueIn(Drill(Technique::HiddenPair)).contains("The pattern keeps"));
    }

    void everyCornerOfAnXWingIsPartOfThePattern()
    {
        const Drill drill(Technique::XWing);
        const Drawing pattern = explain(drill.next).stages[1].drawing;
        QCOMPARE(pattern.marks.size(), 4U);
        for (const Mark& corner : pattern.marks) {
            const Frame answer = drill.frameOf(drill.judge({corner.candidate, false}));
            QCOMPARE(answer.title, "That is part of the pattern");
            QVERIFY(answer.drawing == pattern);
        }
    }

    void aCombinationOnTheLessonsOwnClueIsRight()
    {
        int beyondTheTechnique = 0;
        for (const Technique technique : {Technique::ArrowSum, Technique::RenbanRun}) {
            for (std::uint64_t seed = 0; seed < 6; ++seed) {
                const Drill drill(technique, practicePosition(technique, Seed{seed}));
                for (const Step& step : allSteps(drill.board, Technique::ClueCombinations)) {
                    for (const Candidate gone : step.eliminations) {
                        const Judgment judgment = drill.judge({gone, false});
                        const auto* right = std::get_if<RightMove>(&judgment);
                        QVERIFY(right);
                        beyondTheTechnique += right->proof.step.technique != technique ? 1 : 0;
                    }
                }
            }
        }
        QVERIFY(beyondTheTechnique > 0);
    }

    void aDrillOpensWithAWholeSentence()
    {
        const Drill drill(Technique::ArrowSum);
        QVERIFY(PracticeWords::taskOf(drill.next, Guidance::None, true)
                    .text.startsWith("Use Arrow Sum: the least and the most that an arrow can add "
                                     "up to.\nFind a note"));
    }

    void anotherTechniquesMoveIsNamed()
    {
        const Drill drill(Technique::FullHouse);
        const auto isNoFullHouse = [&](const Step& step) {
            return std::holds_alternative<TrueMove>(drill.judge({step.placements.front()}));
        };
        const std::vector<Step> singles = allSteps(drill.board, Technique::HiddenSingle);
        const auto single = std::ranges::find_if(singles, isNoFullHouse);
        QVERIFY(single != singles.end());
        QVERIFY(drill.frameOf(drill.judge({single->placements.front()}))
                    .text.endsWith("But that follows from Hidden Single, not from Full House."));
    }

    void theDigitThatTheStepLeavesIsRight()
    {
        const Drill drill(Technique::UniqueRectangle1);
        CandidateBoard after = drill.board;
        after.apply(nextStep(after, {.uniquenessProven = true}).value());
        const Step single = nextStep(after).value();
        QVERIFY(single.technique <= Technique::NakedSingle);
        QVERIFY(std::holds_alternative<RightMove>(drill.judge({single.placements.front()})));
    }

    void theWorstOfSeveralClaimsIsJudged()
    {
        const Drill drill(Technique::XWing);
        const Claim right{firstStep(drill.board, Technique::XWing)->eliminations.front(), false};
        const Candidate answer = untouchedAnswer(drill).value();
        const Digit spare = drill.board.candidates(answer.cell).without(answer.digit).first();
        const Claim merelyTrue{{answer.cell, spare}, false};
        const auto judge = [&](const std::vector<Claim>& claims) {
            return judgeClaims(claims, Technique::XWing, drill.start, drill.key);
        };
        QVERIFY(std::get<TrueMove>(judge({right, merelyTrue})).claim == merelyTrue);
        QVERIFY(std::holds_alternative<WrongMove>(judge({right, merelyTrue, {answer, false}})));
    }

    void onlyEntriesAndStruckNotesClaimAnything()
    {
        const Drill drill(Technique::XWing);
        const Cell cell = drill.board.blankCells().first();
        const Position& start = drill.start;
        const Position struck = drill.after({drill.answerAt(cell), false});
        for (const Position& harmless :
             {withErased(start, {cell}, InputMode::Note),
              withInput(start, {cell}, Digit(1), InputMode::Color, PeerNotes::Clear)})
            QVERIFY(claimsOf(start, harmless, drill.board).empty());
        QVERIFY(claimsOf(struck, start, drill.board).empty());
    }
};

QTEST_GUILESS_MAIN(AttemptTest)

} // namespace attempt_test

#include "attempt_test.moc"
