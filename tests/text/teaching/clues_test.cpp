#include "game/answer_key.h"
#include "game/hint/overview.h"
#include "logic/steps.h"
#include "support/hints.h"
#include "text/names.h"
#include "text/teaching/explain.h"

#include <QTest>

namespace clues_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

Cell at(int row, int column)
{
    return Cell::at(row - 1, column - 1);
}

Cells inFirstRow(int length)
{
    return listOf(blockAt(Cell(), {length, 1}));
}

Grid gridWith(std::vector<Clue> clues, const std::vector<std::pair<Cell, int>>& digits = {})
{
    Grid grid(*Layout::make({.clues = std::move(clues)}));
    for (const auto& [cell, value] : digits)
        grid.set(cell, Digit(value));
    return grid;
}

Frame cardOf(Technique technique, const Grid& grid)
{
    const CandidateBoard board(grid);
    Frame card = explain(NextStep{firstStep(board, technique).value(), board}).stages.back();
    card.text.replace(QChar::Nbsp, ' ');
    return card;
}

bool rings(const Frame& frame, Candidate digit)
{
    return std::ranges::count(frame.drawing.marks, Mark{digit, Role::Witness}) > 0;
}

} // namespace

class CluesTest : public QObject {
    Q_OBJECT

private slots:
    void aThermometerCountsToItsTipAndItsBoxDoesTheRest()
    {
        const Cells line{at(3, 4), at(3, 3), at(3, 2), at(3, 1), at(2, 2), at(1, 2), at(1, 1)};
        const Position position{
            gridWith({{ClueKind::Thermometer, line}}, {{at(1, 3), 9}, {at(2, 1), 8}})};
        LazyAnswerKey key(position.givens);
        const auto way = wayFrom(position, key, {.cell = Cell()});
        QCOMPARE(way.size(), 1U);
        const Explanation first = explain(way.front().hint);
        QVERIFY(first.stages.front().text.startsWith("Look at the highlighted thermometer."));
        QVERIFY2(first.stages.back().text.contains(
                     "Six smaller digits come before the tip, so it is at least 7. "
                     "Its box already has 8 and 9. Put 7 in row 1, column 1."),
                 qPrintable(first.stages.back().text));
        for (const Frame& stage : first.stages)
            QCOMPARE(stage.drawing.clues, std::vector{ClueId()});
        QVERIFY(textOf(way.front().hint).contains("the thermometer from r3c4 to r1c1"));
        QVERIFY(first.stages[1].text.endsWith("Which digit does that leave at the question mark?"));
        QVERIFY(rings(first.stages.back(), {at(1, 3), Digit(9)}));
    }

    void aClueThatLeavesOneDigitPlacesItInOneStep()
    {
        const Position position{
            gridWith({{ClueKind::Xv, inFirstRow(2), 5}}, {{Cell(), 1}, {at(1, 9), 3}})};
        const auto way = wayFrom(position);
        QCOMPARE(way.size(), 1U);
        const auto& [step, board] = std::get<NextStep>(way.front().hint);
        QCOMPARE(step.technique, Technique::XvPair);
        QVERIFY(retraced(step, board) == step);
        const QString text = textOf(way.front().hint);
        QVERIFY2(text.endsWith("Put 4 at r1c2.") && !text.contains("already"), qPrintable(text));
        QCOMPARE(withHint(position, way.front().hint).digits()[at(1, 2)], Digit(4));
        QCOMPARE(textOf(wayFrom(withAutoNotes(position)).front().hint), text);
        // The hardest step stands alone, and the others are folded.
        QCOMPARE(stretchesOf(std::vector(4, way.front())), (std::vector<Stretch>{{0, 1}, {1, 3}}));
    }

    void theSmallestXSumComesFirst()
    {
        const Cells lastRow = listOf(blockAt(at(9, 1), {9, 1}));
        const auto way =
            wayFrom({gridWith({{ClueKind::XSum, inFirstRow(9), 3}, {ClueKind::XSum, lastRow, 1}})});
        QCOMPARE(way.size(), 1U);
        QCOMPARE(goalOf(way), at(9, 1));
    }

    void aHiddenSingleTakesOnlyItsDigitFromAThermometer()
    {
        const Position position{gridWith({{ClueKind::Thermometer, inFirstRow(4)}},
                                         {{at(2, 7), 9}, {at(5, 5), 9}, {at(8, 6), 9}})};
        const auto way = wayFrom(position);
        QCOMPARE(way.size(), 2U);
        QVERIFY2(textOf(way.front().hint).endsWith("Remove 9 from r1c1, r1c2 and r1c3."),
                 qPrintable(textOf(way.front().hint)));
        const auto rest = afterRemoving({Cell()}, Digit(9), way.front());
        QVERIFY(rest && textOf(rest->hint).endsWith("Remove 9 from r1c2 and r1c3."));
    }

    void aSingleNamesNoClueThatPlaysNoPart()
    {
        std::vector<std::pair<Cell, int>> digits;
        for (int column = 2; column <= 9; ++column)
            digits.emplace_back(at(1, column), column);
        const CandidateBoard board(gridWith({{ClueKind::Odd, {Cell()}}}, digits));
        const auto stages =
            explain(NextStep{firstStep(board, Technique::ClueSingle).value(), board}).stages;
        QVERIFY(stages.front().text.startsWith("Look at box 1."));
        QCOMPARE(stages.back().title, "Naked Single on a Clue");
        for (const Frame& stage : stages)
            QVERIFY(stage.drawing.clues.empty());
    }

    void aLockedDigitShowsWhatKeepsItFromTheOtherCells()
    {
        const Cells line{at(4, 6), at(4, 5), at(5, 5), at(6, 5), at(6, 4)};
        const Frame card =
            cardOf(Technique::ClueLockedDigit,
                   gridWith({{ClueKind::Renban, line}}, {{at(4, 9), 5}, {at(6, 1), 5}}));
        QVERIFY2(card.text.contains("with another 5, and so is ruled out. So r5c5 must be the 5."),
                 qPrintable(card.text));
        QVERIFY(rings(card, {at(4, 9), Digit(5)}) && rings(card, {at(6, 1), Digit(5)}));
    }

    void eachRuleIsToldInItsOwnTerms_data()
    {
        QTest::addColumn<Frame>("card");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("words");
        using enum Technique;
        const Cells row = inFirstRow(9);
        QTest::newRow("thermometer")
            << cardOf(Thermometer, gridWith({{ClueKind::Thermometer, inFirstRow(3)}}))
            << "Thermometer" << "Two smaller digits come before the tip, so it is at least 3.";
        QTest::newRow("arrow")
            << cardOf(ArrowSum, gridWith({{ClueKind::Arrow, inFirstRow(4), {}, {Cell()}}}))
            << "Arrow Sum"
            << "Since the sum of the arrow is at least 1+2+3 = 6, the circle is at least 6.";
        QTest::newRow("a dot with a 3")
            << cardOf(KropkiPair, gridWith({{ClueKind::BlackDot, inFirstRow(2), 3}}))
            << "Kropki Pair"
            << "The pairs that fit are (1,3), (2,6) and (3,9), so neither cell is 4, 5, 7 or 8.";
        QTest::newRow("whispers") << cardOf(WhisperSides,
                                            gridWith({{ClueKind::Whispers, inFirstRow(3)}}))
                                  << "High and Low"
                                  << "No digit is far enough from 5 to be its neighbor.";
        QTest::newRow("renban")
            << cardOf(RenbanRun, gridWith({{ClueKind::Renban, inFirstRow(3)}}, {{Cell(), 2}}))
            << "Renban Run"
            << "Since this line has 2, its run of three digits can only be 1 to 3 or 2 to 4.";
        QTest::newRow("sandwich")
            << cardOf(SandwichCrusts, gridWith({{ClueKind::Sandwich, row, 2}}, {{Cell(), 9}}))
            << "Sandwich Crusts"
            << "That takes one cell.\n\nCounting from the 9 at r1c1, the 1 is at r1c3.";
        QTest::newRow("filling") << cardOf(
            SandwichFilling,
            gridWith({{ClueKind::Sandwich, row, 10}}, {{Cell(), 1}, {at(1, 4), 9}}))
                                 << "Sandwich Filling"
                                 << "must add up to 10. They can only be 2+8, 3+7 or 4+6.";
        QTest::newRow("counting")
            << cardOf(Thermometer,
                      gridWith({{ClueKind::Thermometer, inFirstRow(3)}}, {{Cell(), 3}}))
            << "Thermometer"
            << "Counting up from the 3 at r1c1, r1c2 is at least 4 and the tip is at least 5.";
        QTest::newRow("partners in turn")
            << cardOf(XvPair,
                      gridWith({{ClueKind::Xv, inFirstRow(2), 10}}, {{at(1, 8), 3}, {at(1, 9), 6}}))
            << "XV Pair" << "to be 4 or 7, the other would have to be 6 or 3";
        QTest::newRow("a full sandwich")
            << cardOf(SandwichCrusts,
                      gridWith({{ClueKind::Sandwich, row, 7}}, {{Cell(), 9}, {at(1, 2), 7}}))
            << "Sandwich Crusts"
            << "But 7 already fills the sandwich on the way to r1c4. That leaves only r1c3.";
        QTest::newRow("indexer") << cardOf(
            CluePair, gridWith({{ClueKind::ColumnIndexer, {at(1, 2)}}}, {{at(5, 5), 2}}))
                                 << "Column indexer"
                                 << "tells in which column the 2 of its row is.";
        QTest::newRow("odd") << cardOf(ClueDigits, gridWith({{ClueKind::Odd, {Cell()}}}))
                             << "Odd cell" << "So r1c1 can only be 1, 3, 5, 7 or 9.";
        QTest::newRow("palindrome")
            << cardOf(CluePair, gridWith({{ClueKind::Palindrome, {at(3, 3), at(3, 4), at(4, 4)}}},
                                         {{at(3, 9), 7}}))
            << "Palindrome line"
            << "The cell r3c3 cannot be 7, as its row already has 7. So neither can r4c4.";
    }
    void eachRuleIsToldInItsOwnTerms()
    {
        QFETCH(Frame, card);
        QFETCH(QString, title);
        QFETCH(QString, words);
        QCOMPARE(card.title, title);
        QVERIFY2(card.text.contains(words), qPrintable(card.text));
    }

    void rulesSayWhatThisBoardNeeds()
    {
        using enum ClueKind;
        const auto rules = [](std::vector<Clue> clues) {
            return KindNames::rulesOf(gridWith(std::move(clues)).layout());
        };
        const Cells row = inFirstRow(9);
        const QString dots =
            rules({{WhiteDot, {row[0], row[1]}, 4}, {WhiteDot, {row[2], row[3]}, 2}});
        QCOMPARE(dots.count("white dot"), 1);
        QVERIFY(dots.contains("differ by that number"));
        QVERIFY(!rules({{Sandwich, row, 5}}).contains("plain"));
        QVERIFY(
            rules({{Sandwich, row, 5}, {XSum, {row.rbegin(), row.rend()}, 8}}).contains("plain"));
        QVERIFY(
            rules({{Quadruple, listOf(blockAt(at(3, 3), {2, 2})), {}, {}, {Digit(2), Digit(2)}}})
                .contains("listed twice"));
        QVERIFY(rules({{DisjointGroups}}).contains("letter"));
    }

    void twoRulesRunTogetherOnlyWhereThatReadsWell()
    {
        const auto name = [](Rule one, Rule other) {
            return KindNames::of(PuzzleKind().with(one).with(other));
        };
        QCOMPARE(name(Rule::Killer, Rule::Jigsaw), "Jigsaw Killer");
        QCOMPARE(name(Rule::Killer, Rule::LittleKiller), "Killer and Little Killer");
        QCOMPARE(name(Rule::Kropki, Rule::NonConsecutive), "Strict Kropki");
    }

    void aSingleShowsTheKnightThatBlocksIt()
    {
        std::vector<std::pair<Cell, int>> digits{{at(2, 6), 1}};
        for (int column = 1; column <= 7; ++column)
            digits.emplace_back(at(1, column), column + 2);
        const Frame card =
            cardOf(Technique::HiddenSingle, gridWith({{ClueKind::AntiKnight}}, digits));
        QVERIFY2(card.text.contains("Not a knight’s move away from another 1."),
                 qPrintable(card.text));
        QCOMPARE(
            card.drawing.links,
            (std::vector<Link>{{{at(2, 6), Digit(1)}, {at(1, 8), Digit(1)}, Link::Kind::Sight}}));
    }

    void aDigitThatBreaksAClueIsToldItsRule_data()
    {
        QTest::addColumn<Clue>("clue");
        QTest::addColumn<Cell>("cell");
        QTest::addColumn<int>("value");
        QTest::addColumn<QString>("words");
        const QString withTheFive = "With the digit at row 3, column 3, it breaks that rule.";
        QTest::newRow("dot") << Clue{ClueKind::WhiteDot, {at(3, 3), at(3, 4)}} << at(3, 4) << 8
                             << withTheFive;
        QTest::newRow("knight") << Clue{ClueKind::AntiKnight} << at(4, 5) << 5 << withTheFive;
        QTest::newRow("renban") << Clue{ClueKind::Renban, {at(3, 3), at(4, 4)}} << at(4, 4) << 5
                                << withTheFive;
        QTest::newRow("bulb") << Clue{ClueKind::Thermometer, inFirstRow(3)} << Cell() << 8
                              << "With this digit, that rule cannot be kept.";
    }
    void aDigitThatBreaksAClueIsToldItsRule()
    {
        QFETCH(Clue, clue);
        QFETCH(Cell, cell);
        QFETCH(int, value);
        QFETCH(QString, words);
        Position position{gridWith({clue}, {{at(3, 3), 5}})};
        position.marks[cell].entry = Digit(value);
        const Frame card = explain(firstHintOn(position)).stages.back();
        QVERIFY2(card.text.contains(words), qPrintable(card.text));
        QCOMPARE(card.drawing.flagged, CellSet{cell});
        QCOMPARE(card.drawing.clues, std::vector{ClueId()});
    }

    void aStepOnAClueCanBeMadeByHandCellByCell()
    {
        const Position position{gridWith({{ClueKind::Thermometer, inFirstRow(2)}})};
        const CandidateBoard board(position);
        const Waypoint waypoint{position,
                                NextStep{firstStep(board, Technique::Thermometer).value(), board}};
        const std::optional<Waypoint> rest = afterRemoving({Cell()}, Digit(9), waypoint);
        QVERIFY(rest);
        QVERIFY(textOf(rest->hint).endsWith("Remove 1 from r1c2."));
    }
};

QTEST_GUILESS_MAIN(CluesTest)

} // namespace clues_test

#include "clues_test.moc"
