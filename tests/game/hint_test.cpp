#include "game/answer_key.h"
#include "game/hint/overview.h"
#include "game/sums.h"
#include "generator/generator.h"
#include "logic/way.h"
#include "support/hints.h"
#include "support/puzzles.h"

#include <QTest>

#include <algorithm>

namespace hint_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

/// Needs eliminations before it gives way.
constexpr const char* hardPuzzle =
    "3.5...7......6.....78......2.....8..8..5.7.3...7..649...9.....6....3497....92.5..";

Position entered(const Position& position, Cell cell, Digit digit)
{
    return withInput(position, {cell}, digit, InputMode::Digit, PeerNotes::Clear);
}

Position toggledNote(const Position& position, Candidate note)
{
    return withInput(position, {note.cell}, note.digit, InputMode::Note, PeerNotes::Clear);
}

template <typename Kind>
Kind hintOfKind(const Position& position)
{
    return std::get<Kind>(firstHintOn(position));
}

Waypoint firstElimination()
{
    for (const Waypoint& waypoint : walkFrom({gridOf(hardPuzzle)})) {
        if (std::get<NextStep>(waypoint.hint).step.placements.empty())
            return waypoint;
    }
    return {};
}

Grid killerOf(Level level, std::uint64_t number = 0)
{
    return generatePuzzle({.level = level, .kind = PuzzleKind().with(Rule::Killer)}, Seed{22},
                          number)
        ->givens;
}

const Step& stepOf(const Waypoint& waypoint)
{
    return std::get<NextStep>(waypoint.hint).step;
}

std::vector<Waypoint> wayWith(const Position& position, const HintOptions& options)
{
    LazyAnswerKey key(position.givens);
    return wayFrom(position, key, options);
}

} // namespace

class HintTest : public QObject {
    Q_OBJECT

    const Position m_start{gridOf(referencePuzzle)};
    /// The solution has a 7 here, and a 3 would clash with the box.
    const Cell m_corner = Cell::at(0, 0);
    /// The solution has a 6 here, and a 7 would clash with nothing.
    const Cell m_second = Cell::at(0, 1);

private slots:
    void aWrongDigitComesFirst()
    {
        const Position position = entered(withNotesFilled(m_start), m_second, Digit(7));
        const auto wrong = hintOfKind<WrongDigit>(position);
        QCOMPARE(wrong, (WrongDigit{.entry = {m_second, Digit(7)}}));
        // The notes that the wrong digit cleared are back, and are no second mistake.
        QCOMPARE(withHint(position, wrong), withNotesFilled(m_start));
    }

    void aClashComesBeforeAHiddenMistake()
    {
        const Cell last = Cell::at(8, 8);
        const auto wrong =
            hintOfKind<WrongDigit>(entered(entered(m_start, m_second, Digit(7)), last, Digit(6)));
        QCOMPARE(wrong.entry.cell, last);
        QCOMPARE(wrong.clash, (Clash{House::rowOf(last), Digit(6), last, Cell::at(8, 6)}));
        QCOMPARE(wrong.others, 1);
    }

    void aDeletedTrueNoteComesFirst()
    {
        const Candidate needed{m_second, Digit(6)};
        const Position filled = withNotesFilled(m_start);
        Position position = toggledNote(filled, needed);
        QCOMPARE(hintOfKind<MissingCandidate>(position).candidate, needed);
        QCOMPARE(withHint(position, MissingCandidate{needed}), filled);

        position.marks[m_second].excluded = {};
        QCOMPARE(hintOfKind<MissingCandidate>(position).candidate, needed);
    }

    void aDeletedFalseNoteCounts()
    {
        const Candidate removed{m_second, Digit(7)};
        QVERIFY(candidatesOf(m_start).has(removed));
        const Position position = toggledNote(withNotesFilled(m_start), removed);
        QVERIFY(!hintOfKind<NextStep>(position).board.has(removed));
    }

    void partialNotesAreNoEliminations()
    {
        QCOMPARE(firstHintOn(toggledNote(m_start, {m_second, Digit(7)})), firstHintOn(m_start));
    }

    void anAppliedEliminationIsRemembered()
    {
        const auto [bare, hint] = firstElimination();
        const Candidate gone = std::get<NextStep>(hint).step.eliminations.front();
        for (const Position& before : {bare, toggledNote(bare, gone), withNotesFilled(bare)}) {
            QCOMPARE(firstHintOn(before), hint);
            const Position after = withHint(before, hint);
            QVERIFY(!after.marks[gone.cell].notes.contains(gone.digit));
            QVERIFY(!hintOfKind<NextStep>(after).board.has(gone));
        }
    }

    void placingFollowsTheSettingForNotes()
    {
        const Position filled = withNotesFilled(m_start);
        const auto next = hintOfKind<NextStep>(filled);
        const auto [cell, digit] = next.step.placements.front();
        for (const PeerNotes setting : {PeerNotes::Keep, PeerNotes::Clear}) {
            QCOMPARE(withHint(filled, next, setting),
                     withInput(filled, {cell}, digit, InputMode::Digit, setting));
        }
    }

    void theWalkMendsMistakesAndEndsInTheSolution()
    {
        const auto walk = walkFrom(entered(m_start, m_corner, Digit(3)));
        QVERIFY(std::holds_alternative<WrongDigit>(walk.front().hint));
        QCOMPARE(walk.back().hint, Hint(NoStep::Solved));
        QCOMPARE(walk.back().position.digits(), gridOf(referenceSolution));
    }

    void theWalkIsOneWayAfterAnother()
    {
        for (const Grid& puzzle : {gridOf(hardPuzzle), killerOf(Level::Hard)}) {
            const std::vector<Waypoint> walk = walkFrom({puzzle});
            auto waypoint = walk.begin();
            for (CandidateBoard board(puzzle); !board.isFull();) {
                for (const Step& step : findWay(board, {.uniquenessProven = true})) {
                    QCOMPARE(waypoint++->hint, Hint(NextStep{step, board}));
                    board.apply(step);
                }
            }
            QCOMPARE(waypoint->hint, Hint(NoStep::Solved));
        }
    }

    void applyingAlwaysLeavesSomethingToSeeAndRepeatsNoNote_data()
    {
        QTest::addColumn<bool>("hasAutoNotes");
        QTest::addColumn<bool>("fillsNotes");
        QTest::newRow("no notes") << false << false;
        QTest::newRow("filled notes") << false << true;
        QTest::newRow("auto notes") << true << false;
    }
    void applyingAlwaysLeavesSomethingToSeeAndRepeatsNoNote()
    {
        QFETCH(bool, hasAutoNotes);
        QFETCH(bool, fillsNotes);
        const HintOptions options{.hasAutoNotes = hasAutoNotes};
        int removals = 0;
        for (const Grid& puzzle : {gridOf(hardPuzzle), killerOf(Level::Medium),
                                   killerOf(Level::Hard), killerOf(Level::Expert)}) {
            Position position = fillsNotes ? withNotesFilled({puzzle}) : Position{puzzle};
            while (!position.digits().blankCells().empty()) {
                for (const Waypoint& waypoint : asApplied(wayWith(position, options))) {
                    QCOMPARE(waypoint.position, position);
                    const Position before = options.asSeen(position);
                    position = withHint(position, waypoint.hint);
                    if (!stepOf(waypoint).placements.empty())
                        continue;
                    ++removals;
                    const Position after = options.asSeen(position);
                    const Table<Cell, DigitSet> notable = notableDigits(position);
                    bool isNews = false;
                    for (const auto [cell, digit] : stepOf(waypoint).eliminations) {
                        const DigitSet notes = after.marks[cell].notes;
                        QVERIFY(!notes.empty() && !notes.contains(digit));
                        QVERIFY(before.marks[cell].notes.contains(digit)
                                || notable[cell].containsAll(notes));
                        isNews |= notes != before.marks[cell].notes;
                    }
                    QVERIFY(isNews);
                }
            }
            QVERIFY(isValidSolution(position.digits()));
        }
        QVERIFY(removals > 30);
    }

    void aWayThatLeavesACellOneNoteEndsThere()
    {
        int lastNotes = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Grid givens = generatePuzzle({.level = Level::Hard}, Seed{seed})->givens;
            bool followsRemoval = false;
            for (const Waypoint& waypoint : walkFrom(withNotesFilled({givens}))) {
                if (!canApply(waypoint.hint))
                    break;
                const Step& step = stepOf(waypoint);
                const auto hasOneNote = [&](Cell cell) {
                    return waypoint.position.marks[cell].notes.isSingle();
                };
                if (followsRemoval && !step.placements.empty()
                    && std::ranges::any_of(waypoint.position.digits().blankCells(), hasOneNote)) {
                    QVERIFY(hasOneNote(step.placements.front().cell));
                    ++lastNotes;
                }
                followsRemoval = step.placements.empty();
            }
        }
        QCOMPARE_GT(lastNotes, 5);
    }

    void applyingALockedDigitAlsoNotesItsCage()
    {
        int locks = 0;
        for (const Waypoint& waypoint : walkFrom({killerOf(Level::Medium, 1)})) {
            const auto* lock = canApply(waypoint.hint)
                                   ? std::get_if<CageLockPattern>(&stepOf(waypoint).pattern)
                                   : nullptr;
            if (!lock || !lock->cageNeedsIt)
                continue;
            ++locks;
            const Position after = withHint(waypoint.position, waypoint.hint);
            for (const Cell cell : lock->cells)
                QVERIFY(after.marks[cell].notes.contains(lock->digit));
            QVERIFY(std::holds_alternative<NextStep>(firstHintOn(after)));
        }
        QVERIFY(locks > 0);
    }

    void aStepThatPencilledNotesShowIsNotTold()
    {
        int cages = 0;
        for (const Waypoint& waypoint : walkFrom({killerOf(Level::Medium, 1)})) {
            if (techniqueOf(waypoint.hint) != Technique::CageCombinations)
                continue;
            auto [step, board] = std::get<NextStep>(waypoint.hint);
            board.apply(step);
            const CellSet cells =
                std::get<CageSumPattern>(step.pattern).cage.cells & board.blankCells();
            if (std::ranges::any_of(cells,
                                    [&](Cell cell) { return board.candidates(cell).isSingle(); }))
                continue;
            ++cages;
            Position pencilled = waypoint.position;
            for (const Cell cell : cells)
                pencilled.marks[cell].notes = board.candidates(cell);
            for (const Waypoint& told : wayFrom(pencilled)) {
                for (const Cell cell : cells)
                    QVERIFY(board.candidates(cell).containsAll(
                        std::get<NextStep>(told.hint).board.candidates(cell)));
            }
        }
        QVERIFY(cages > 2);
    }

    void notesThatLogicDoesNotBearOutAreNotBelieved()
    {
        Position position{gridOf(hardPuzzle)};
        const Grid solution = walkFrom(position).back().position.digits();
        const CandidateBoard board(position);
        const Cell cell = std::ranges::max(
            board.blankCells(), {}, [&](Cell each) { return board.candidates(each).size(); });
        const Digit right = solution.digitAt(cell);
        position.marks[cell].notes = board.candidates(cell).without(right);
        QCOMPARE(hintOfKind<NextStep>(position).board, board);
    }

    void aCellIsExplainedUnlessAnotherIsMuchEasier()
    {
        const Position start{gridOf(hardPuzzle)};
        const std::vector<Waypoint> easiest = wayFrom(start);
        int explained = 0;
        int longer = 0;
        int passedOver = 0;
        for (const Cell cell : start.layout().cells()) {
            const std::vector<Waypoint> way = wayWith(start, {.cell = cell});
            if (stepOf(way.back()).placements.at(0).cell == cell) {
                ++explained;
                longer += way.size() > 1 ? 1 : 0;
            } else {
                QCOMPARE(way.back().hint, easiest.back().hint);
                passedOver += start.isGiven(cell) ? 0 : 1;
            }
        }
        QVERIFY(explained > 3 && longer > 0 && passedOver > 3);
    }

    void whatWasTaughtIsUsedWhileItReachesADigit()
    {
        const Position start{killerOf(Level::Medium)};
        QCOMPARE(hardestTechniqueOf(wayFrom(start)), Technique::InnieOutie);
        LazyAnswerKey key(start.givens);
        const std::vector<Waypoint> walk =
            walkFrom(start, key, {.taught = TechniqueSet::upTo(Technique::Claiming)});
        QCOMPARE(walk.back().hint, Hint(NoStep::Solved));
        const auto isAbove = [](const Waypoint& at) {
            return techniqueOf(at.hint) > Technique::Claiming;
        };
        const auto needed = std::ranges::count_if(walk, isAbove);
        QVERIFY(needed > 0 && needed < std::ranges::count_if(walkFrom(start), isAbove));
    }

    void severalSolutionsEndWithoutUniqueness()
    {
        const auto walk = walkFrom({gridOf(fourSolutionPuzzle)});
        QCOMPARE(walk.back().hint, Hint(NoStep::SeveralSolutions));
        QVERIFY(walk.size() > 1);
        QVERIFY(std::ranges::none_of(walk, [](const Waypoint& waypoint) {
            const auto* next = std::get_if<NextStep>(&waypoint.hint);
            return next && needsUniqueness(next->step.technique);
        }));
    }

    void choosingAmongSolutionsIsNoMistake()
    {
        const Position stuck =
            withNotesFilled(walkFrom({gridOf(fourSolutionPuzzle)}).back().position);
        const Cell cell = stuck.digits().blankCells().first();
        Position none = stuck;
        for (const Digit digit : candidatesOf(stuck).candidates(cell)) {
            for (const Position& choice :
                 {entered(stuck, cell, digit), toggledNote(stuck, {cell, digit})})
                QVERIFY(std::holds_alternative<NextStep>(firstHintOn(choice))
                        || !canApply(firstHintOn(choice)));
            none = toggledNote(none, {cell, digit});
        }
        QCOMPARE(hintOfKind<MissingCandidate>(none).candidate.cell, cell);
    }

    void entriesOfDifferentSolutionsAreAMistake()
    {
        const Cell far = Cell::at(0, 8);
        const Position position = entered(entered({}, m_corner, Digit(5)), far, Digit(5));
        const auto wrong = hintOfKind<WrongDigit>(position);
        QVERIFY(wrong.fitsAlone);
        QCOMPARE(wrong.entry.cell, far);
    }

    void brokenGivensAreSaidToBe()
    {
        QCOMPARE(hintOfKind<NoStep>({gridOf(clashPuzzle)}), NoStep::NoSolution);
    }

    void aStoppedSearchGivesNothing()
    {
        // Static, since g++ 12 takes a local one for uninitialized.
        static std::stop_source source;
        source.request_stop();
        QVERIFY(wayFrom(m_start, source.get_token()).empty());
        QVERIFY(walkFrom(m_start, source.get_token()).empty());
    }
};

QTEST_APPLESS_MAIN(HintTest)

} // namespace hint_test

#include "hint_test.moc"
