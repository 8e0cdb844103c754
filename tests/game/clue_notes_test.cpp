#include "core/random.h"
#include "core/rules.h"
#include "game/draft.h"
#include "game/edits.h"
#include "game/sums.h"
#include "support/made_puzzles.h"

#include <QTest>

namespace clue_notes_test {

using namespace ninefold;

namespace {

Cells topRow(int count)
{
    return listOf(blockAt(Cell(), {count, 1}));
}

Position notedWith(const Clue& clue)
{
    return withNotesFilled({Grid(*Layout::make({.clues = {clue}}))});
}

Position put(const Position& position, Cell cell, int digit)
{
    return withInput(position, {cell}, Digit(digit), InputMode::Digit, PeerNotes::Clear);
}

QString notesAt(const Position& position, Cell cell)
{
    QString symbols;
    for (const Digit digit : position.marks[cell].notes)
        symbols += QLatin1Char(digit.symbol());
    return symbols;
}

} // namespace

class ClueNotesTest : public QObject {
    Q_OBJECT

private slots:
    void notesHeedWhatAClueAllows()
    {
        const Position thermo = notedWith({ClueKind::Thermometer, topRow(4)});
        QCOMPARE(notesAt(thermo, Cell()), "123456");
        QCOMPARE(notesAt(put(thermo, Cell::at(0, 2), 4), Cell()), "12");
        const Position dot = notedWith({ClueKind::WhiteDot, topRow(2)});
        QCOMPARE(notesAt(put(dot, Cell(), 5), Cell::at(0, 1)), "46");
        const Position knight = put(notedWith({ClueKind::AntiKnight}), Cell::at(2, 2), 5);
        QCOMPARE(notesAt(knight, Cell::at(3, 4)), "12346789");
        const Position apart = put(notedWith({ClueKind::NonConsecutive}), Cell(), 5);
        QCOMPARE(notesAt(apart, Cell::at(0, 1)), "123789");
    }

    void notesDoNoSolving()
    {
        QCOMPARE(notesAt(notedWith({ClueKind::Sandwich, topRow(9), 35}), Cell()), "123456789");
        // The 2 leaves the bulb's neighbor no 2, and what follows from that is the player's to see.
        const Position thermo =
            put(notedWith({ClueKind::Thermometer, topRow(3)}), Cell::at(5, 1), 2);
        QCOMPARE(notesAt(withNotesFilled(thermo), Cell::at(0, 2)), "3456789");
    }

    void notesByHandStay()
    {
        Position position{Grid(*Layout::make({.clues = {{ClueKind::WhiteDot, topRow(2)}}}))};
        for (const int digit : {4, 9})
            position =
                withInput(position, {Cell()}, Digit(digit), InputMode::Note, PeerNotes::Clear);
        QCOMPARE(notesAt(put(position, Cell::at(0, 1), 5), Cell()), "49");
    }

    void noMistakeCostsANoteOnceItIsErased()
    {
        Random random(Seed{1});
        for (const test::MadePuzzle& made : test::madePuzzles()) {
            const Position start = withNotesFilled({made.givens});
            const CellSet blanks = made.givens.blankCells();
            Position position = start;
            for (int move = 0; move < 12; ++move) {
                const Cell cell = random.pick(blanks);
                position = put(position, cell, random.pick(made.givens.layout().digits()).value());
            }
            for (const Cell cell : position.enteredCells())
                position = withErased(position, {cell}, InputMode::Digit);
            for (const Cell cell : blanks) {
                QVERIFY2(position.marks[cell].notes.containsAll(start.marks[cell].notes),
                         qPrintable(made.id));
                QVERIFY2(start.marks[cell].notes.contains(made.solution.digitAt(cell)),
                         qPrintable(made.id));
            }
        }
    }

    void aDraftKeepsItsCluesUntilTheyAreRemoved()
    {
        Draft draft({Grid(*Layout::make({.clues = {{ClueKind::Thermometer, topRow(3)}}}))});
        QVERIFY(!draft.isEmpty());
        draft.setDigit(Cell(), Digit(9));
        QCOMPARE(draft.wrongCells(), CellSet{Cell()});
        draft.removeClue(draft.clues().front());
        QVERIFY(draft.wrongCells().empty() && draft.layout().isClassic());
    }
};

QTEST_APPLESS_MAIN(ClueNotesTest)

} // namespace clue_notes_test

#include "clue_notes_test.moc"
