#include "core/random.h"
#include "core/rules.h"
#include "game/cursor.h"
#include "game/edits.h"
#include "game/scoring.h"
#include "support/puzzles.h"

#include <QTest>

#include <set>

namespace game_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

// In the reference puzzle, where the solution's first row begins 7 6 9 2.
constexpr Cell first = Cell::at(0, 0);
constexpr Cell second = Cell::at(0, 1);
constexpr Cell given = Cell::at(0, 2);
constexpr Cell fourth = Cell::at(0, 3);

Position put(const Position& position, CellSet cells, int digit, InputMode mode = InputMode::Digit)
{
    return withInput(position, cells, Digit(digit), mode, PeerNotes::Clear);
}

Position start()
{
    return {gridOf(referencePuzzle)};
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void givensTakeOnlyAColor()
    {
        using enum InputMode;
        for (const InputMode mode : {Digit, Note, CornerNote, CenterNote})
            QCOMPARE(put(start(), {given}, 1, mode), start());
        QCOMPARE(withErased(start(), {given}, Digit), start());
        QCOMPARE(put(start(), {given}, 1, Color).marks[given].colors, ColorSet{ninefold::Color(1)});
    }

    void theSameInputAgainClearsIt()
    {
        using enum InputMode;
        for (const InputMode mode : {Digit, Note, CornerNote, CenterNote, Color}) {
            const Position once = put(start(), {first}, 7, mode);
            QVERIFY(once != start());
            QCOMPARE(put(once, {first}, 7, mode), start());
        }
    }

    void aMixedSelectionIsFilledBeforeItIsCleared()
    {
        Position position = put(start(), {first}, 6, InputMode::Note);
        position = put(position, {first, second}, 6, InputMode::Note);
        QCOMPARE(position.marks[first].notes, DigitSet{Digit(6)});
        QCOMPARE(position.marks[second].notes, DigitSet{Digit(6)});
        QCOMPARE(put(position, {first, second}, 6, InputMode::Note), start());
    }

    void eraseTakesOneLayerAtATime()
    {
        const Position colored = put(start(), {first}, 3, InputMode::Color);
        const Position noted = put(colored, {first}, 6, InputMode::Note);
        const Position entered = put(noted, {first}, 7);
        QCOMPARE(withErased(entered, {first}, InputMode::Digit), noted);
        QCOMPARE(withErased(noted, {first}, InputMode::Digit), colored);
        QCOMPARE(withErased(colored, {first}, InputMode::Digit), start());
        QCOMPARE(withErased(entered, {first}, InputMode::Color).marks[first].entry, Digit(7));
    }

    void aDigitClearsItsPeersNotesInOneStep()
    {
        const Position filled = withNotesFilled(start());
        QCOMPARE(filled.marks[second].notes, (DigitSet{Digit(6), Digit(7)}));
        const Position placed = put(filled, {first}, 7);
        QCOMPARE(placed.marks[second].notes, DigitSet{Digit(6)});
        Position undone = placed;
        revert(undone, moveBetween(filled, placed, Move::Kind::Edit));
        QCOMPARE(undone, filled);
        QCOMPARE(
            withInput(filled, {first}, Digit(7), InputMode::Digit, PeerNotes::Keep).marks[second],
            filled.marks[second]);
    }

    void eraseTakesTheMarksOfItsModeFirst()
    {
        using enum InputMode;
        const Position corner = put(start(), {first}, 6, CornerNote);
        const Position both = put(corner, {first}, 7, CenterNote);
        QCOMPARE(withErased(both, {first}, CenterNote), corner);
        QCOMPARE(withErased(both, {first}, CornerNote), put(start(), {first}, 7, CenterNote));
        QCOMPARE(withErased(corner, {first}, CenterNote), start());
    }

    void notesAreFilledInTheChosenCellsAlone()
    {
        Position wanted = start();
        wanted.marks[first] = withNotesFilled(start()).marks[first];
        QCOMPARE(withNotesFilled(start(), {first}), wanted);
    }

    void erasingADigitGivesItsCandidatesBack()
    {
        const Position filled = withNotesFilled(start());
        QCOMPARE(withErased(put(filled, {first}, 7), {first}, InputMode::Digit), filled);
    }

    void aRemovedNoteStaysRemoved()
    {
        Position position = put(withNotesFilled(start()), {second}, 7, InputMode::Note);
        position = put(put(put(position, {fourth}, 2), {first}, 7), {first}, 7);
        QCOMPARE(position.marks[second].notes, DigitSet{Digit(6)});
        QCOMPARE(withNotesFilled(position).marks[second].notes, (DigitSet{Digit(6), Digit(7)}));
    }

    void aWrongDigitNeedNotClash()
    {
        const Grid digits = put(put(start(), {fourth}, 2), {second}, 7).digits();
        QVERIFY(!firstClash(digits));
        QCOMPARE(AnswerKey::of(start().givens, solve(start().givens))->wrongCells(digits),
                 CellSet{second});
        QVERIFY(!AnswerKey::of(gridOf(clashPuzzle), solve(gridOf(clashPuzzle))));
    }

    void withSeveralSolutionsOnlyWhatFitsNoneIsWrong()
    {
        const Grid givens = gridOf(fourSolutionPuzzle);
        const AnswerKey key = AnswerKey::of(givens, solve(givens)).value();
        QVERIFY(!key.isUnique());
        std::set<Grid> solutions;
        int wrong = 0;
        for (const Cell cell : givens.blankCells()) {
            for (const Digit digit : classic::digits) {
                Grid digits = givens;
                digits.set(cell, digit);
                const Grid near = key.solutionNear(digits);
                QVERIFY(isValidSolution(near) && extends(near, givens));
                QCOMPARE(key.wrongCells(digits).empty(), near[cell] == digit);
                wrong += key.wrongCells(digits).size();
                solutions.insert(near);
            }
        }
        QVERIFY(wrong > 0 && solutions.size() > 1 && solutions.size() <= 4);
    }

    void fogDoesNotChangeWhichEntriesAreWrong()
    {
        const Grid plain = gridOf(fourSolutionPuzzle);
        LayoutPlan plan;
        plan.publication = SharedPublication(Publication{.fog = Fog()});
        const Grid givens = plain.on(*Layout::make(plan));
        const AnswerKey key = AnswerKey::of(givens, solve(givens)).value();
        const Grid inView = throughFog({givens}).digits();
        QVERIFY(!key.isUnique() && inView.filledCells().empty());
        for (const Cell cell : classic::cells) {
            for (const Digit digit : classic::digits) {
                Grid whole = plain;
                whole.set(cell, digit);
                const bool fits = extends(whole, plain) && findSolution(whole);
                Grid digits = inView;
                digits.set(cell, digit);
                QCOMPARE(key.wrongCells(digits).empty(), fits);
                QCOMPARE(key.canBeCompleted(digits), fits);
                QVERIFY(extends(key.solutionNear(digits), givens));
            }
        }
    }

    void goingBackKeepsWhatCameBeforeTheMistake()
    {
        Game game = newGame(start(), Origin::Brought, Day());
        for (const auto& [cell, digit] :
             {std::pair{first, 6}, {first, 7}, {second, 3}, {fourth, 2}}) {
            const Position before = game.position;
            game.moves.push_back(moveBetween(before, put(before, {cell}, digit), Move::Kind::Edit));
            game.goTo(game.moves.size());
        }
        QCOMPARE(movesBeforeMistake(game, *AnswerKey::of(game.givens, solve(game.givens))), 2U);
    }

    void thePositionAndTheBookmarkFollowTheMoves()
    {
        Random random(Seed{4});
        Game game = newGame(start(), Origin::Brought, Day());
        for (int step = 0; step < 300; ++step) {
            Position after = put(game.position, {first}, random.below(9) + 1, InputMode::Note);
            after.isBookmarked ^= random.below(4) == 0;
            makeMove(game, moveBetween(game.position, after, Move::Kind::Edit), nullptr, Day());
            goToMove(game,
                     game.movesMade
                         - std::min<std::size_t>(game.movesMade, random.below(6) == 0 ? 3 : 0));

            Position replayed = start();
            std::optional<Position> bookmark;
            for (const Move& move : std::span(game.moves).first(game.movesMade)) {
                apply(replayed, move);
                if (move.togglesBookmark)
                    bookmark = bookmark ? std::nullopt : std::optional(replayed);
            }
            QCOMPARE(game.position, replayed);
            QCOMPARE(game.bookmark, bookmark);
        }
    }

    void theCursorWrapsAndSkips()
    {
        QCOMPARE(neighborOf(*Layout::classic(), first, Direction::Left), Cell::at(0, 8));
        QCOMPARE(neighborOf(*Layout::classic(), first, Direction::Up), Cell::at(8, 0));
        const CellSet stops{Cell::at(1, 4), Cell::at(7, 1)};
        QCOMPARE(nextAmong(*Layout::classic(), stops, first, Direction::Right), Cell::at(1, 4));
        QCOMPARE(nextAmong(*Layout::classic(), stops, first, Direction::Down), Cell::at(7, 1));
        QCOMPARE(nextAmong(*Layout::classic(), stops, first, Direction::Left), Cell::at(7, 1));
        QCOMPARE(nextAmong(*Layout::classic(), {first}, first, Direction::Up), first);
    }
};

QTEST_APPLESS_MAIN(GameTest)

} // namespace game_test

#include "game_test.moc"
