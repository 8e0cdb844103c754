#include "fact_checker.h"
#include "generator/practice.h"
#include "logic/steps.h"
#include "logic/way.h"
#include "random_puzzles.h"
#include "solver/solver.h"
#include "support/cages.h"
#include "support/hints.h"
#include "support/made_puzzles.h"
#include "support/paths.h"
#include "support/puzzles.h"
#include "support/variants.h"
#include "text/clue_names.h"
#include "text/language.h"
#include "text/teaching/explain.h"
#include "text/teaching/lessons.h"
#include "text/teaching/words.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>
#include <iterator>

namespace wording_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

/// What the hint's card holds once the pad has given way. A longer text scrolls.
constexpr qsizetype fullCard = 420;

/// Singles are many and alike, so some of them stand for all.
void addWalk(std::vector<NextStep>& steps, const Grid& puzzle)
{
    int singles = 0;
    for (const Waypoint& waypoint : walkFrom({puzzle})) {
        if (const auto* next = std::get_if<NextStep>(&waypoint.hint);
            next
            && (!std::holds_alternative<SinglePattern>(next->step.pattern) || ++singles % 6 == 0))
            steps.push_back(*next);
    }
}

/// The first hints of a puzzle, up to where it would need a chain.
void addOpening(std::vector<NextStep>& steps, const Grid& puzzle)
{
    CandidateBoard board(puzzle);
    for (int told = 0, singles = 0; told < 14;) {
        const Way way = findWay(board, {.techniques = TechniqueSet::upTo(Technique::ClueClash)});
        for (const Step& step : way) {
            if (!std::holds_alternative<SinglePattern>(step.pattern) || ++singles % 8 == 0) {
                steps.push_back({step, board});
                ++told;
            }
            board.apply(step);
        }
        if (way.empty())
            return;
    }
}

void addSteps(std::vector<NextStep>& steps, const CandidateBoard& board, Technique technique,
              int most)
{
    visitSteps(board, technique,
               [&](Step&& step) {
                   steps.push_back({std::move(step), board});
                   return --most > 0 ? Visit::Continue : Visit::Stop;
               },
               {.uniquenessProven = true});
}

/// Steps on boards where a player has filled cells and struck candidates in no order at all, so
/// that cages are not narrowed and singles are open.
void addUntidySteps(std::vector<NextStep>& steps, const Grid& puzzle, Random& random)
{
    const Grid solution = solve(puzzle).solution;
    CandidateBoard board(puzzle);
    for (int round = 0; round < 5; ++round) {
        for (const Technique technique : allTechniques) {
            if (round == 4 ? technique != Technique::NestedForcingChain
                           : levelOf(technique) <= Level::Expert)
                addSteps(steps, board, technique, isClassicTechnique(technique) ? 1 : 8);
        }
        if (!board.layout().boxShape())
            addSteps(steps, board, Technique::LawOfLeftovers, 40);
        for (int strike = board.blankCells().size(); strike > 0; --strike) {
            const Cell cell = random.pick(board.blankCells());
            board.eliminate(
                {cell, random.pick(board.layout().digits().without(solution.digitAt(cell)))});
        }
        for (int entry = board.blankCells().size() / 12; entry > 0; --entry) {
            const Cell cell = random.pick(board.blankCells());
            board.place({cell, solution.digitAt(cell)});
        }
    }
}

/// Each technique where it is the next step, and where it is asked for although easier ones apply.
std::vector<NextStep> sampleSteps()
{
    std::vector<NextStep> steps;
    for (const Technique technique : allTechniques) {
        const std::vector<Position> examples = examplesOf(technique);
        if (examples.empty() || !examples.front().givens.layout().constraints().empty())
            continue;
        for (const Position& example : examples)
            addSteps(steps, CandidateBoard(example), technique, 2);
        for (const Technique other : allTechniques) {
            if (other != Technique::NestedForcingChain)
                addSteps(steps, CandidateBoard(examples.at(0)), other, 2);
        }
        if (levelOf(technique) < Level::Extreme)
            addWalk(steps, examples.back().givens);
    }
    return steps;
}

/// The hints through a hard puzzle of each other kind, and steps off that way.
std::vector<NextStep> variantSteps()
{
    std::vector<NextStep> steps;
    Random random(Seed{3});
    for (const GeneratedPuzzle& puzzle : variantPuzzles(Level::Extreme, Seed{3})) {
        if (const Layout& layout = puzzle.givens.layout();
            !layout.constraints().empty() || !layout.distinctSets().empty()) {
            addOpening(steps, puzzle.givens);
            continue;
        }
        addWalk(steps, puzzle.givens);
        if (puzzle.givens.layout().side() <= 9)
            addUntidySteps(steps, puzzle.givens, random);
    }
    const PuzzleKind killer = PuzzleKind().with(Rule::Killer);
    for (const Seed seed : {Seed{1}, Seed{2}, Seed{4}})
        addUntidySteps(
            steps, generatePuzzle({.level = Level::Medium, .kind = killer}, seed)->givens, random);
    for (const char* id : {"mixed-9a", "mixed-6k", "antiknight-6a", "disjointgroups-6a"})
        addUntidySteps(steps, madePuzzle(id).givens, random);
    addUntidySteps(steps, examplesOf(Technique::XyChain).at(0).givens, random);
    return steps;
}

/// Hints on puzzles with every modern rule, and steps off their way.
std::vector<NextStep> clueSteps()
{
    std::vector<NextStep> steps;
    Random random(Seed{5});
    for (const Grid& puzzle : puzzlesWithRandomClues(random)) {
        const CandidateBoard board(puzzle);
        for (const Technique technique : allTechniques) {
            if (!isClassicTechnique(technique))
                addSteps(steps, board, technique, 3);
        }
        if (puzzle.layout().side() < classic::side) {
            addSteps(steps, board, Technique::Aic, 4);
            addSteps(steps, board, Technique::DynamicForcingChain, 1);
        }
        addOpening(steps, puzzle);
    }
    for (const MadePuzzle& made : madePuzzles())
        addOpening(steps, made.givens);
    return steps;
}

/// A rule says how its clue is drawn, which one who cannot see it may need to know as well.
QString withoutRules(QString text, const Layout& layout)
{
    for (const Clue& clue : layout.clues())
        text.remove(ClueNames::ruleOf(layout, clue));
    return text;
}

bool isFinished(const QString& text, QLocale::Language language)
{
    static const QRegularExpression english("^[A-Z][^%]*[.?]\\)?$");
    static const QRegularExpression chinese("^[^%]*[。？]）?$");
    static const QRegularExpression englishWord("\\b[a-z]{2,}\\b");
    if (language == QLocale::English)
        return text.contains(english) && !text.contains("  ");
    return text.contains(chinese) && !text.contains(englishWord);
}

/// Whether the board, as the frame shows it, has what the mark points at.
bool isOnTheBoard(const Mark& mark, const Frame& frame, const CandidateBoard& board)
{
    const auto [cell, digit] = mark.candidate;
    if (mark.role == Role::Witness || mark.role == Role::Added || mark.role == Role::Subtracted)
        return board.digits()[cell] == digit;
    if (mark.role == Role::Blocked)
        return board.digits().isBlank(cell) && !legalDigits(board.digits(), cell).contains(digit);
    if (mark.role == Role::Gone)
        return !board.has(mark.candidate) && legalDigits(board.digits(), cell).contains(digit);
    return board.has(mark.candidate)
           && (mark.role == Role::Placed || frame.drawing.shown[cell].contains(digit));
}

std::vector<Candidate> marked(const Frame& frame, Role role)
{
    std::vector<Candidate> candidates;
    for (const Mark& mark : frame.drawing.marks) {
        if (mark.role == role)
            candidates.push_back(mark.candidate);
    }
    return candidates;
}

/// The cells that a drawing singles out in any way.
CellSet cellsDrawnIn(const Drawing& drawing)
{
    CellSet cells = drawing.shaded | drawing.framed | drawing.asked;
    for (const Outline& outline : drawing.outlines)
        cells |= outline.cells;
    for (const Mark& mark : drawing.marks)
        cells.insert(mark.candidate.cell);
    return cells;
}

int candidatesDrawnIn(const Frame& frame)
{
    int count = 0;
    for (const Cell cell : frame.candidates->blankCells() - frame.drawing.asked)
        count += (frame.drawing.shown[cell] & frame.candidates->candidates(cell)).size();
    return count;
}

void addLanguages()
{
    QTest::addColumn<QLocale::Language>("language");
    QTest::newRow("English") << QLocale::English;
    QTest::newRow("Chinese") << QLocale::Chinese;
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

    std::vector<NextStep> m_steps = sampleSteps();
    /// In English, one for each step.
    std::vector<Explanation> m_told;

private slots:
    void initTestCase()
    {
        std::ranges::move(variantSteps(), std::back_inserter(m_steps));
        std::ranges::move(clueSteps(), std::back_inserter(m_steps));
        for (const NextStep& next : m_steps)
            m_told.push_back(explain(next));
    }

    void theSampleHasEveryTechnique()
    {
        std::set<Technique> techniques;
        for (const NextStep& next : m_steps)
            techniques.insert(next.step.technique);
        QCOMPARE(techniques.size(), allTechniques.size());
    }

    void whatTheTextStatesIsTrue()
    {
        FactChecker checker;
        int failures = 0;
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            const auto& [step, board] = m_steps[index];
            const QString text = textOf(step, board);
            if (const QStringList untrue = checker.falsehoods(text, step, board);
                !untrue.isEmpty()) {
                qWarning().noquote() << untrue.join(" | ") << "in" << text;
                ++failures;
            }
            QVERIFY(text.startsWith(m_told[index].stages.back().title) && !text.contains('\n'));
        }
        QCOMPARE(failures, 0);
        QCOMPARE(checker.unusedForms().join('\n'), "");
    }

    void cardsAreWholeShortSentences_data() { addLanguages(); }
    void cardsAreWholeShortSentences()
    {
        QFETCH(QLocale::Language, language);
        const Language translation{QLocale(language)};
        std::size_t crowded = 0;
        for (const NextStep& next : m_steps) {
            for (const Frame& frame : explain(next).inReadingOrder()) {
                crowded += Words::widthOf(frame.text) > fullCard ? 1 : 0;
                QVERIFY2(isFinished(frame.text, language), qPrintable(frame.text));
                QVERIFY2(Words::widthOf(frame.text) <= 660, qPrintable(frame.text));
                QVERIFY(!frame.title.isEmpty() && !frame.title.contains('%'));
            }
        }
        QCOMPARE_LT(crowded, m_steps.size() / 100);
    }

    /// Read without its links, a step still accounts for every set, color and case that it draws.
    void theStagesSkipNoSetColorOrCase()
    {
        int named = 0;
        for (const Explanation& told : m_told) {
            const Frame card = onOneCard(told).stages.front();
            QString letters;
            for (const Outline& outline : card.drawing.outlines)
                letters += outline.letter ? QString(*outline.letter) : QString();
            for (const Mark& mark : card.drawing.marks)
                letters += mark.letter ? QString(*mark.letter) : QString();
            for (const QChar letter : letters) {
                QVERIFY2(card.text.contains(
                             QRegularExpression(QString(R"(\b%1\b(?! cell| cand))").arg(letter))),
                         qPrintable(card.text));
                ++named;
            }
        }
        QVERIFY(named > 500);
    }

    void eachStageStandsAloneAndSaysNothingTwice()
    {
        static const QRegularExpression goesOn("^(So|That|Then|It|Its|They|These|Those|Either)\\b");
        static const QRegularExpression fullStop(R"((?<=[.?])\s)");
        for (const Explanation& told : m_told) {
            for (const Frame& stage : told.stages) {
                QVERIFY2(!stage.text.contains(goesOn), qPrintable(stage.text));
                QVERIFY2(stage.text.split(fullStop).removeDuplicates() == 0,
                         qPrintable(stage.text));
            }
            QCOMPARE(onOneCard(told).stages, std::vector{told.stages.back()});
        }
    }

    void aHintNamesCellsInOneWayAndDefinesNothing()
    {
        static const QRegularExpression spelledOut(R"(row \d+, column \d+)");
        static const QRegularExpression aside("means|strong|weak|“see”|small digits");
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            QString cards;
            for (const Frame& frame : m_told[index].inReadingOrder())
                cards += frame.text + ' ';
            for (const QString& text : {cards, textOf(m_steps[index])}) {
                QVERIFY2(Words::cellsIn(text).empty() || !text.contains(spelledOut),
                         qPrintable(text));
                QVERIFY2(!withoutRules(text, m_steps[index].board.layout()).contains(aside),
                         qPrintable(text));
            }
        }
    }

    void wordsWithoutAPictureDoNotPointAtOne()
    {
        static const QRegularExpression pointing("highlighted|shaded|outlined|framed|marked "
                                                 "c|struck|crossed|dashed|The lines|Each link");
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            QString text = textOf(m_steps[index]);
            for (const Frame& stage : m_told[index].stages)
                text += stage.spoken.isEmpty() ? stage.text : stage.spoken;
            QVERIFY2(!withoutRules(text, m_steps[index].board.layout()).contains(pointing),
                     qPrintable(text));
        }
    }

    void thePictureHasAllThatTheTextNames()
    {
        static const QRegularExpression house(R"(\b(row|column|box|region) (\d+)\b(?!, column))");
        const std::map<QString, HouseKind> kinds{{"row", HouseKind::Row},
                                                 {"column", HouseKind::Column},
                                                 {"box", HouseKind::Box},
                                                 {"region", HouseKind::Box}};
        for (const Explanation& told : m_told) {
            for (const Frame& frame : told.inReadingOrder()) {
                const Layout& layout = frame.candidates->layout();
                const CellSet drawn = cellsDrawnIn(frame.drawing);
                const CellSet named = Words::cellsIn(frame.text);
                QVERIFY2(drawn.containsAll(named), qPrintable(frame.text));
                QVERIFY(frame.namedLines.containsAll(layout.housesTouching(named) & allLines));
                for (const auto& match : house.globalMatch(frame.text)) {
                    const House its(kinds.at(match.captured(1)), match.captured(2).toInt() - 1);
                    QVERIFY2(frame.namedLines.contains(its)
                                 || drawn.containsAll(layout.cellsOf(its)),
                             qPrintable(frame.text));
                }
            }
        }
    }

    /// A candidate is drawn in a cell that the drawing singles out, or as a place of a marked
    /// digit. Only BUG+1 is a pattern of all cells.
    void onlyCandidatesThatMatterAreDrawn()
    {
        for (const Explanation& told : m_told) {
            for (const Frame& frame : told.inReadingOrder()) {
                DigitSet digits;
                for (const Mark& mark : frame.drawing.marks)
                    digits.insert(mark.candidate.digit);
                for (const Cell cell : frame.candidates->blankCells() - cellsDrawnIn(frame.drawing))
                    QVERIFY2(told.technique == Technique::BugPlusOne
                                 || digits.containsAll(frame.drawing.shown[cell]),
                             qPrintable(frame.text));
            }
        }
        const Grid blank(
            *Layout::make({.clues = test::cageClues({{blockAt(Cell(), {2, 1}), 17}})}));
        const CandidateBoard board(blank);
        const auto stages = explain(NextStep{nextStep(board).value(), board}).stages;
        QCOMPARE(candidatesDrawnIn(stages.front()), 0);
        QCOMPARE(candidatesDrawnIn(stages.back()), 18);
    }

    void reasonsThatACardHasNoRoomForAreInItsLinks()
    {
        int deferred = 0;
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            if (!m_told[index].stages.back().text.contains("Each link"))
                continue;
            ++deferred;
            std::set<Candidate> linked;
            for (const Frame& link : m_told[index].links) {
                for (const Candidate gone : marked(link, Role::Eliminated))
                    linked.insert(gone);
            }
            const Step& step = m_steps[index].step;

            // The card itself says why the digit of a lock leaves the cells that see its places.
            const std::optional<Digit> locked = std::visit(
                [](const auto& pattern) -> std::optional<Digit> {
                    if constexpr (requires { pattern.digit; })
                        return pattern.digit;
                    return std::nullopt;
                },
                step.pattern);
            for (const Candidate gone : step.eliminations)
                QVERIFY(linked.contains(gone) || locked == gone.digit);
        }
        QVERIFY(deferred > 0);
    }

    void marksLieOnTheBoardAsShown()
    {
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            const NextStep& next = m_steps[index];
            for (const Frame& frame : m_told[index].inReadingOrder()) {
                QVERIFY(frame.candidates == next.board);
                for (const Mark& mark : frame.drawing.marks)
                    QVERIFY2(isOnTheBoard(mark, frame, next.board), qPrintable(frame.text));
            }
        }
    }

    void onlyTheLastStageGivesTheResult()
    {
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            const NextStep& next = m_steps[index];
            const std::vector<Frame>& stages = m_told[index].stages;
            QCOMPARE(stages.size(), 3U);
            QVERIFY(stages[0].drawing.marks.empty() && !stages[0].drawing.shaded.empty());
            QVERIFY(marked(stages[1], Role::Eliminated).empty()
                    && marked(stages[1], Role::Placed).empty());
            QCOMPARE(marked(stages[2], Role::Eliminated), next.step.eliminations);
            QCOMPARE(marked(stages[2], Role::Placed), next.step.placements);
        }
    }

    void candidatesAreHiddenOnlyWhereDigitsProveTheStep()
    {
        int hidden = 0;
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            const NextStep& next = m_steps[index];
            if (m_told[index].stages.back().drawing.shown != Drawing().shown)
                continue;
            ++hidden;
            const auto bare = allSteps(CandidateBoard(next.board.digits()), next.step.technique);
            QVERIFY(std::ranges::find(bare, next.step.placements, &Step::placements) != bare.end());
        }
        QVERIFY(hidden > 100);
    }

    void mistakesAndEndsAreWorded_data() { addLanguages(); }
    void mistakesAndEndsAreWorded()
    {
        QFETCH(QLocale::Language, language);
        const Language translation{QLocale(language)};
        const Candidate entry{Cell::at(2, 4), Digit(8)};
        const Clash clash{House::rowOf(entry.cell), entry.digit, entry.cell, Cell::at(2, 0)};
        const std::vector<Hint> hints{WrongDigit{entry, clash, false, 1},
                                      WrongDigit{entry, {}, true, 2},
                                      WrongDigit{entry},
                                      MissingCandidate{entry},
                                      NoStep::Solved,
                                      NoStep::SeveralSolutions,
                                      NoStep::NoSolution,
                                      NoStep::TooHardToCheck,
                                      NoStep::BeyondTechniques};
        std::set<QString> texts;
        for (const Hint& hint : hints) {
            const std::vector<Frame> stages = explain(hint).stages;
            for (const Frame& frame : stages)
                QVERIFY2(isFinished(frame.text, language), qPrintable(frame.text));
            QCOMPARE(stages.back().drawing.flagged,
                     canApply(hint) ? CellSet{entry.cell} : CellSet{});
            texts.insert(textOf(hint));
        }
        QCOMPARE(texts.size(), hints.size());
    }

    void everyTechniqueHasItsOwnNameAndLesson_data() { addLanguages(); }
    void everyTechniqueHasItsOwnNameAndLesson()
    {
        QFETCH(QLocale::Language, language);
        const Language translation{QLocale(language)};
        std::set<QString> texts;
        for (const Technique technique : allTechniques) {
            const Lesson lesson = Lessons::of(technique);
            QVERIFY(isFinished(lesson.idea, language) && isFinished(lesson.spotting, language));
            texts.insert({TechniqueNames::of(technique), lesson.idea, lesson.spotting});
        }
        QCOMPARE(texts.size(), 3 * allTechniques.size());
    }

    void hintsUseTheWordsOfTheirBoard()
    {
        static const QRegularExpression region("(?<!extra )region(?! sum)");
        static const QRegularExpression box("box(?!ed)");
        static const QRegularExpression letterOfASet(R"((?:[Ss]et|color) [A-G]\b)");
        for (const auto& [step, board] : m_steps) {
            const QString text = textOf(step, board);
            const Layout& layout = board.layout();
            QVERIFY2(!text.contains(layout.boxShape() ? region : box), qPrintable(text));
            QVERIFY2(layout.side() <= 9 || !text.contains(letterOfASet), qPrintable(text));
        }
    }

    /// A file may hold any candidates at all, and a technique may be asked for by name.
    void damagedVariantsAreStillWorded()
    {
        Random random(Seed{9});
        int worded = 0;
        std::vector<Grid> puzzles = puzzlesWithRandomClues(random);
        for (const GeneratedPuzzle& puzzle : variantPuzzles(Level::Hard, Seed{9}))
            puzzles.push_back(puzzle.givens);
        for (const Grid& puzzle : puzzles) {
            CandidateBoard board(puzzle);
            for (int round = 0; round < 4 && board.layout().side() <= 9; ++round) {
                for (int damage = board.blankCells().size(); damage > 0; --damage)
                    board.eliminate(
                        {random.pick(board.blankCells()), random.pick(board.layout().digits())});
                board.place(
                    {random.pick(board.blankCells()), random.pick(board.layout().digits())});
                for (const Technique technique : allTechniques) {
                    if (technique == Technique::NestedForcingChain
                        && !board.layout().constraints().empty())
                        continue;
                    if (const auto step = firstStep(board, technique)) {
                        QVERIFY(isFinished(textOf(*step, board), QLocale::English));
                        ++worded;
                    }
                }
            }
        }
        QVERIFY(worded > 200);
    }

    void theRuleOf45ShowsItsArithmetic()
    {
        const auto inRow = [](int first, int width) {
            return blockAt(Cell::at(0, first), {width, 1});
        };
        const CandidateBoard board(Grid(
            *Layout::make({.clues = test::cageClues({{inRow(0, 4), 20}, {inRow(4, 4), 18}})})));
        QCOMPARE(
            textOf(firstStep(board, Technique::InnieOutie).value(), board),
            "Innie or Outie: The digits 1 to 9 fill row 1, so it adds up to 45. Whole cages inside "
            "make 20 + 18 = 38. That is too little, since one cell is left over: the innie. That "
            "cell must be the difference: 45 − 38 = 7. Put 7 in row 1, column 9.");
        const Frame card =
            explain(NextStep{firstStep(board, Technique::InnieOutie).value(), board}).stages[1];
        QVERIFY(card.text.contains(QString("20 + 18 = 38").replace(' ', QChar::Nbsp)));
        QCOMPARE(card.drawing.asked, CellSet{Cell::at(0, 8)});
        QCOMPARE(card.drawing.framed, inRow(0, 9));
        QCOMPARE(card.drawing.outlines.at(1).sum, 18);
    }

    void theRuleOf45ShowsAndMarksEveryTerm()
    {
        int signs = 0;
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            if (!std::holds_alternative<InnieOutiePattern>(m_steps[index].step.pattern))
                continue;
            const Frame& card = m_told[index].stages.back();
            QString text = QString(card.text).replace(QChar::Nbsp, ' ');
            QStringList sums;
            for (const Outline& cage : card.drawing.outlines)
                sums << QString::number(*cage.sum);
            QVERIFY2(text.contains(sums.join(" + ")), qPrintable(text));
            for (const auto& [role, sign] :
                 {std::pair(Role::Added, " + "), {Role::Subtracted, " − "}}) {
                QString terms;
                for (const Candidate term : marked(card, role))
                    terms += sign + QString::number(term.digit.value());
                QVERIFY2(text.contains(terms), qPrintable(text));
                signs += terms.isEmpty() ? 0 : 1;
            }
            QVERIFY2(!card.text.contains("+ "), qPrintable(text));
        }
        QVERIFY(signs > 50);
    }

    void aCageWithOneEmptyCellAsksForOneDigit()
    {
        const auto questionFor = [](int width) {
            CandidateBoard board(Grid(
                *Layout::make({.clues = test::cageClues({{blockAt(Cell(), {width, 1}), 7}})})));
            if (width > 1)
                board.place({Cell(), Digit(3)});
            const Step step = firstStep(board, Technique::CageLastCell).value();
            return explain(NextStep{step, board}).stages.front().text;
        };
        QCOMPARE(questionFor(1), "Look at the shaded 7 cage. What must its only cell be?");
        QCOMPARE(questionFor(2), "Look at the shaded 7 cage. Which digit completes its sum?");
    }

    void aCageIsReasonedFromItsSetsAndTheDigitsOnTheBoard()
    {
        const CellSet pair = blockAt(Cell::at(4, 7), {2, 1});
        CandidateBoard board(Grid(*Layout::make({.clues = test::cageClues({{pair, 6}})})));
        const Candidate five{Cell::at(2, 8), Digit(5)};
        const Candidate two{Cell::at(5, 8), Digit(2)};
        board.place(five);
        board.place(two);
        const auto stagesOf = [&board](Technique technique) {
            return explain(NextStep{firstStep(board, technique).value(), board}).stages;
        };
        const auto sets = stagesOf(Technique::CageCombinations);
        QVERIFY2(sets[2].text.contains("The cell r5c9 cannot be 5, as its column already has 5, so "
                                       "it is the 1 and r5c8 the 5."),
                 qPrintable(sets[2].text));
        QCOMPARE(marked(sets[1], Role::Witness), std::vector{two});
        QCOMPARE(marked(sets[2], Role::Witness), (std::vector{two, five}));

        const auto lock = stagesOf(Technique::CageLockedDigit);
        QVERIFY(lock[0].text.contains("a digit that it can put in only one row"));
        QCOMPARE(lock[2].drawing.shown[pair.first()], (DigitSet{Digit(1), Digit(5)}));
        for (const Digit digit : board.layout().digits() - DigitSet{Digit(1), Digit(5)})
            board.eliminate(digit, pair);
        QVERIFY(stagesOf(Technique::CageLockedDigit)[1].text.endsWith(
            "Their candidates are already down to 1+5."));
    }

    void aCageShowsNoCandidateThatItsSetsLeaveOut()
    {
        int cages = 0;
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            const auto* clash = std::get_if<CageClashPattern>(&m_steps[index].step.pattern);
            if (!clash)
                continue;
            ++cages;
            const Frame& card = m_told[index].stages.back();
            DigitSet choices;
            for (const DigitSet choice : clash->choices)
                choices |= choice;
            for (const Cell cell : clash->neighbor)
                QVERIFY2(choices.containsAll(card.drawing.shown[cell]), qPrintable(card.text));
            QVERIFY(!card.text.contains("that cage"));
        }
        QVERIFY(cages > 10);
    }

    void aCardPointsAtRegionsAndSpeaksTheirNumbers_data() { addLanguages(); }
    void aCardPointsAtRegionsAndSpeaksTheirNumbers()
    {
        QFETCH(QLocale::Language, language);
        const Language translation{QLocale(language)};
        static const QRegularExpression numbered(R"(regions? \d|\d ?宫)");
        int spoken = 0;
        for (const NextStep& next : m_steps) {
            if (next.board.layout().boxShape())
                continue;
            for (const Frame& frame : explain(next).inReadingOrder()) {
                QVERIFY2(!frame.text.contains(numbered), qPrintable(frame.text));
                spoken += frame.spoken.contains(numbered) ? 1 : 0;
            }
        }
        QVERIFY(spoken > 100);
    }

    void onlyTheHousesOfACellAreSaidToBeIts()
    {
        const auto layout = *Layout::make({.clues = {{ClueKind::Windows}}});
        QCOMPARE(Words::anyAreaOf(*layout, {Cell()}), "row, column or box");
        QCOMPARE(Words::anyAreaOf(*layout, {Cell::at(1, 1)}), "row, column, box or window");
    }

    void aChainTellsItsHopsAndWhatItsEndsShow()
    {
        static const QRegularExpression course(
            R"(^If [^.]* not \w, (it can only be|the \w of [^.]* must be at) [^.]*\.)"
            R"(( Then [^.]* not \w, so (it can only be|the \w of [^.]* must be at) [^.]*\.)+)"
            R"(( The lines lead on[^.]*\.)? So (one of the ends|either))");
        for (const Technique technique : {Technique::XChain, Technique::XyChain}) {
            for (const Position& example : examplesOf(technique)) {
                const CandidateBoard board(example);
                const auto stages =
                    explain(NextStep{firstStep(board, technique).value(), board}).stages;
                for (const Frame& stage : {stages[1], stages[2]})
                    QVERIFY2(stage.text.contains(course), qPrintable(stage.text));
            }
        }
    }

    void aStruckSetIsASumAndNoCellIsWrong()
    {
        const CellSet cage = blockAt(Cell(), {2, 1});
        MissingCandidate missing{{Cell(), Digit(1)}};
        missing.layout = *Layout::make({.clues = test::cageClues({{cage, 8}})});
        missing.struckSet = StruckSet{Cell(), {Digit(1), Digit(7)}};
        const Frame card = explain(missing).stages.back();
        QVERIFY(card.text.contains("the set 1+7"));
        QCOMPARE(card.drawing, Drawing{.shaded = cage});
    }

    void aMissedSumIsABrokenRule()
    {
        const CellSet cage = blockAt(Cell(), {2, 1});
        Position position{Grid(*Layout::make({.side = 4, .clues = test::cageClues({{cage, 3}})}))};
        position.marks[Cell()].entry = Digit(4);
        QVERIFY(textOf(firstHintOn(position)).contains("its cage cannot add up to 3"));
    }

    void jsonCountsFromOne()
    {
        const CandidateBoard board(gridOf("12345678." + std::string(72, '.')));
        QJsonObject json = jsonOf(nextStep(board).value(), board);
        QVERIFY(json.take("text").toString().endsWith("Put 9 in row 1, column 9."));
        QCOMPARE(QJsonDocument(json).toJson(QJsonDocument::Compact),
                 R"({"eliminate":[],"level":"easy","name":"Full House",)"
                 R"("place":[{"column":9,"digit":9,"row":1}],"technique":"full-house"})");
    }

    void hintsReachTheEndOfAHardestPuzzle()
    {
        QFile file(sharedPath("puzzles/public/hardest-375.txt"));
        if (!file.open(QIODevice::ReadOnly))
            QSKIP("The public puzzles are absent");
        const auto walk = walkFrom({gridOf(file.read(classic::cellCount).toStdString())});
        QCOMPARE(walk.back().hint, Hint(NoStep::Solved));
        FactChecker checker;
        for (const Waypoint& waypoint : walk) {
            if (const auto* next = std::get_if<NextStep>(&waypoint.hint))
                QCOMPARE(
                    checker.falsehoods(textOf(next->step, next->board), next->step, next->board),
                    QStringList());
        }
    }

    void theManualListsEveryTechnique()
    {
        QFile file(sourcePath("docs/techniques.md"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const std::string manual = file.readAll().toStdString();
        for (const Technique technique : allTechniques)
            QVERIFY(manual.find('`' + std::string(idOf(technique)) + '`') != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(WordingTest)

} // namespace wording_test

#include "wording_test.moc"
