#include "game/answer_key.h"
#include "game/candidate_marks.h"
#include "game/hint/hint.h"
#include "game/hint/mistakes.h"
#include "game/move.h"
#include "game/sums.h"
#include "generator/generator.h"
#include "support/cages.h"
#include "support/hints.h"

#include <QTest>

namespace sums_test {

using namespace ninefold;

namespace {

constexpr Cell left = Cell::at(0, 0);
constexpr Cell right = Cell::at(0, 1);

DigitSet digits(std::string_view symbols)
{
    DigitSet set;
    for (const char symbol : symbols)
        set.insert(Digit(symbol - '0'));
    return set;
}

Position pairOf(int sum)
{
    return {Grid(*Layout::make({.clues = test::cageClues({{{left, right}, sum}})}))};
}

Position put(Position position, CellSet cells, std::string_view symbols,
             InputMode mode = InputMode::Digit)
{
    for (const Digit digit : digits(symbols))
        position = withInput(position, cells, digit, mode, PeerNotes::Clear);
    return position;
}

Position toggled(const Position& position, std::string_view symbols)
{
    return withSetToggled(position, {left, digits(symbols)});
}

QString openSets(const Position& position)
{
    QStringList open;
    for (const CageSet& set : setsOf(position, position.layout().cages().front()).all) {
        if (set.isOpen())
            open << QString(set.digits.first().symbol())
                        + set.digits.without(set.digits.first()).first().symbol();
    }
    return open.join(' ');
}

GeneratedPuzzle smallKiller()
{
    return *generatePuzzle({.kind = PuzzleKind{6}.with(Rule::Killer)}, Seed{3});
}

} // namespace

class SumsTest : public QObject {
    Q_OBJECT

private slots:
    void notesOfferWhatTheSumAllows()
    {
        for (const bool isFilled : {true, false}) {
            const auto noted = [isFilled](const Position& position) {
                return isFilled ? withNotesFilled(position) : withAutoNotes(position);
            };
            QCOMPARE(noted(pairOf(3)).marks[left].notes, digits("12"));
            QCOMPARE(noted(pairOf(3)).marks[Cell::at(0, 2)].notes, digits("123456789"));
            QCOMPARE(noted(put(pairOf(10), {left}, "3")).marks[right].notes, digits("7"));
            // That the other cell cannot be 1 is for the player to see.
            const Position near = noted(put(pairOf(3), {Cell::at(5, 0)}, "1"));
            QCOMPARE(near.marks[right].notes, digits("12"));
            QCOMPARE(candidatesOf(near).candidates(left), digits("2"));
        }
        QCOMPARE(withAutoNoteToggled(pairOf(3), {left}, Digit(9)), pairOf(3));
        QCOMPARE(loneCandidate(put(pairOf(10), {left}, "3"), right), Digit(7));
        QVERIFY(!cellsPassing(filterFor(Digit(9)), pairOf(3)).contains(left));
    }

    void completeNotesFollowTheEntriesOfTheirCage()
    {
        const Position filled = withNotesFilled(pairOf(10));
        const Position three = put(filled, {left}, "3");
        QCOMPARE(three.marks[right].notes, digits("7"));
        QCOMPARE(put(three, {left}, "2").marks[right].notes, digits("8"));
        QCOMPARE(withErased(three, {left}, InputMode::Digit), filled);
        QCOMPARE(
            withInput(filled, {left}, Digit(3), InputMode::Digit, PeerNotes::Keep).marks[right],
            filled.marks[right]);

        const Position byHand = put(pairOf(10), {right}, "1289", InputMode::Note);
        QCOMPARE(put(byHand, {left}, "1").marks[right].notes, digits("289"));
    }

    void notesBesideAWrongEntryAreNotEmpty()
    {
        QCOMPARE(withAutoNotes(put(pairOf(3), {left}, "9")).marks[right].notes, digits("12"));
        QCOMPARE(put(withNotesFilled(pairOf(3)), {left}, "9").marks[right].notes, digits("12"));
        QCOMPARE(withAutoNotes(toggled(pairOf(3), "12")).marks[right].notes, digits("12"));
    }

    void notesFilledByEarlierReleasesStayAsTheyAre()
    {
        Position old = pairOf(3);
        old.marks[left] =
            old.marks[right] = {.notes = digits("123456789"), .notesAreComplete = true};
        QCOMPARE(openSets(old), "12");
        QVERIFY(cellsPassing(filterFor(Digit(9)), old).contains(left));
        QCOMPARE(put(old, {Cell::at(0, 5)}, "9").marks[left].notes, digits("12345678"));
        QCOMPARE(put(old, {left}, "1").marks[right].notes, digits("2"));
        QCOMPARE(withNotesFilled(old), withNotesFilled(pairOf(3)));
    }

    void theSetsFollowNotesWrittenByHand()
    {
        using enum InputMode;
        const Position bare = pairOf(10);
        QCOMPARE(openSets(put(bare, {left, right}, "1289", Note)), "19 28");
        QCOMPARE(openSets(put(bare, {left}, "12", Note)), "19 28");
        QCOMPARE(openSets(put(put(bare, {left}, "12", Note), {right}, "8", Note)), "28");
        QCOMPARE(openSets(put(put(bare, {left}, "12", CenterNote), {left}, "3", CornerNote)),
                 "19 28 37");
        QCOMPARE(openSets(put(bare, {left}, "1", Note)), "19 28 37 46");
        QCOMPARE(openSets(put(bare, {left, right}, "19", CornerNote)), "19 28 37 46");

        const Position begun = put(bare, {left, right}, "12", Note);
        QCOMPARE(openSets(begun), "19 28 37 46");
        QVERIFY(setsOf(begun, begun.layout().cages().front()).overlooksNotes);
    }

    void notesFollowStruckSets()
    {
        const Position filled = withNotesFilled(pairOf(10));
        const Position struck = toggled(filled, "19");
        QCOMPARE(openSets(struck), "28 37 46");
        QCOMPARE(struck.marks[left].notes, digits("234678"));
        QCOMPARE(withNotesFilled(toggled(pairOf(10), "19")), struck);
        QCOMPARE(toggled(struck, "19"), filled);
        QCOMPARE(applied(filled, moveBetween(filled, struck, Move::Kind::Edit)), struck);
    }

    void aHintBringsBackTheTrueSet()
    {
        const auto [givens, solution] = smallKiller();
        const Cage& cage = *givens.layout().cageOf(givens.blankCells().first());
        StruckSet truth{.cell = cage.cells.first()};
        for (const Cell cell : cage.cells)
            truth.digits.insert(solution.digitAt(cell));
        for (const Position& start : {Position{givens}, withNotesFilled({givens})}) {
            const Position struck = withSetToggled(start, truth);
            const Hint hint = test::firstHintOn(struck);
            QCOMPARE(std::get<MissingCandidate>(hint).struckSet, truth);
            QCOMPARE(withHint(struck, hint), start);
        }
    }

    void onceMistakesAreMendedNoCandidateIsMissing()
    {
        const auto [givens, solution] = smallKiller();
        LazyAnswerKey lazyKey(givens);
        const AnswerKey& key = *lazyKey.get({});
        Random random(Seed{5});
        int mended = 0;
        for (int round = 0; round < 100; ++round) {
            Position position{givens};
            for (int move = 0; move < 20; ++move) {
                const Cell cell = random.pick(givens.blankCells());
                const Cage& cage = *givens.layout().cageOf(cell);
                const std::vector<CageSet> sets = setsOf(position, cage).all;
                const auto peerNotes = random.below(2) == 0 ? PeerNotes::Keep : PeerNotes::Clear;
                if (move == round % 20)
                    position = withNotesFilled(position);
                else if (random.below(4) == 0)
                    position = withSetToggled(
                        position, {cage.cells.first(), sets[random.below(sets.size())].digits});
                else
                    position = withInput(position, {cell}, random.pick(givens.layout().digits()),
                                         InputMode::Digit, peerNotes);
            }
            for (; const auto mistake = mistakeIn(position, key); ++mended) {
                const auto* missing = std::get_if<MissingCandidate>(&*mistake);
                QVERIFY(!missing || missing->struckSet);
                position = withHint(position, *mistake);
            }
            QVERIFY(!mistakeIn(withAutoNotes(position), key));
        }
        QVERIFY(mended > 100);
    }
};

QTEST_APPLESS_MAIN(SumsTest)

} // namespace sums_test

#include "sums_test.moc"
