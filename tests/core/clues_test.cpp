#include "core/rules.h"
#include "support/plain_checker.h"
#include "support/random_clues.h"

#include <QTest>

namespace clues_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

using Code = LayoutError::Code;

Cells inTopRow(int count)
{
    return listOf(blockAt(Cell(), {count, 1}));
}

LayoutError faultIn(const Clue& clue)
{
    return Layout::make({.clues = {clue}}).error();
}

Grid gridWith(const Clue& clue, const std::vector<std::pair<Cell, int>>& digits)
{
    Grid grid(*Layout::make({.clues = {clue}}));
    for (const auto& [cell, digit] : digits)
        grid.set(cell, Digit(digit));
    return grid;
}

/// Some of the digits for each cell, and often just one.
CandidateTable randomCandidates(const Layout& layout, Random& random)
{
    CandidateTable candidates;
    const int most = 1 + int(random.below(2 * layout.side()));
    for (const Cell cell : layout.cells()) {
        for (int count = 1 + int(random.below(most)); count > 0; --count)
            candidates[cell].insert(random.pick(layout.digits()));
    }
    return candidates;
}

/// A full grid that obeys the rows, columns and boxes.
Grid shuffledSolution(const SharedLayout& layout, Random& random)
{
    const auto [width, height] = layout->boxShape().value();
    std::vector<Digit> labels;
    std::ranges::copy(layout->digits(), std::back_inserter(labels));
    random.shuffle(labels);
    Grid grid(layout);
    for (const Cell cell : layout->cells())
        grid.set(cell, labels[(cell.row() % height * width + cell.row() / height + cell.column())
                              % layout->side()]);
    return grid;
}

} // namespace

class CluesTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindMeansWhatThePlainRulesSay_data()
    {
        QTest::addColumn<ClueKind>("kind");
        for (const ClueKind kind : allClueKinds)
            QTest::newRow(std::string(idOf(kind)).c_str()) << kind;
    }
    void eachKindMeansWhatThePlainRulesSay()
    {
        QFETCH(ClueKind, kind);
        QCOMPARE(clueKindFromId(idOf(kind)), kind);
        Random random(Seed{23});
        int boards = 0;
        for (int round = 0; round < 60; ++round) {
            const int side = std::array{4, 6, 8, 9}[round % 4];
            const auto layout = Layout::make({side, {}, {randomClue(kind, side, random)}});
            if (!layout)
                continue;
            ++boards;
            for (int tries = 0; tries < 8; ++tries) {
                const Grid grid = shuffledSolution(*layout, random);
                QCOMPARE(isValidSolution(grid), plain::isSolution(grid));
                QCOMPARE(isValidSolution(grid), clashingCells(grid).empty());
            }
        }
        QVERIFY(boards >= 10);
    }

    void narrowingKeepsEveryFilling_data() { eachKindMeansWhatThePlainRulesSay_data(); }
    void narrowingKeepsEveryFilling()
    {
        QFETCH(ClueKind, kind);
        Random random(Seed{5});
        for (int round = 0; round < (shapeOf(kind) == ClueShape::Board ? 2 : 60); ++round) {
            const int side = shapeOf(kind) == ClueShape::Board || round % 2 == 0 ? 6 : 9;
            const auto layout = Layout::make({side, {}, {randomClue(kind, side, random)}});
            if (!layout)
                continue;
            const plain::Rules rules((*layout)->plan());
            const CandidateTable before = randomCandidates(**layout, random);
            CandidateTable after = before;
            if (!narrowFully((*layout)->constraints(), after))
                after = {};
            for (const Cell cell : (*layout)->constrainedCells()) {
                plain::Masks masks{};
                for (const Cell each : (*layout)->cells())
                    masks[each.index()] =
                        (each == cell ? before[each] - after[each] : before[each]).bits() << 1U;
                QVERIFY(!plain::fill(rules, rules.demands, masks));
            }
        }
    }

    void aClueThatMakesNoSenseIsRefused()
    {
        using enum ClueKind;
        const Cell corner;
        QCOMPARE(faultIn({Thermometer, {corner, Cell::at(0, 9)}}).code, Code::OffTheBoard);
        QCOMPARE(faultIn({Renban}), (LayoutError{Code::EmptyClue, {}, 0, Renban}));
        QCOMPARE(faultIn({WhiteDot, {corner, Cell::at(1, 1)}}).code, Code::MisshapenClue);
        QCOMPARE(faultIn({Quadruple, inTopRow(4)}).code, Code::MisshapenClue);
        QCOMPARE(faultIn({Sandwich, inTopRow(8), 5}).code, Code::MisshapenClue);
        QCOMPARE(faultIn({Clone, inTopRow(2), {}, {Cell::at(4, 4)}}).code, Code::MisshapenClue);
        QCOMPARE(faultIn({Arrow, inTopRow(2), {}, {Cell::at(4, 4)}}).code, Code::MisshapenClue);
        QCOMPARE(faultIn({Sandwich, inTopRow(9)}).code, Code::MissingValue);
        QCOMPARE(faultIn({Xv, inTopRow(2), 7}), (LayoutError{Code::WrongValue, {}, 7, Xv}));
        QCOMPARE(faultIn({Skyscraper, inTopRow(9), 10}).code, Code::WrongValue);
        QCOMPARE(faultIn({PencilMarks, {corner}, {}, {}, {Digit(10)}}).code, Code::WrongValue);
        QCOMPARE(faultIn({Whispers, Cells(mostCellsOfClue + 1)}).code, Code::ClueTooLong);

        Cells tooLong = inTopRow(9);
        tooLong.push_back(Cell::at(1, 8));
        for (const Clue& clue : {Clue{Thermometer, tooLong},
                                 {Renban, tooLong},
                                 {Sandwich, inTopRow(9), 1},
                                 {Sandwich, inTopRow(9), 36},
                                 {WhiteDot, inTopRow(2), 9},
                                 {XSum, inTopRow(9), 2},
                                 {Arrow, inTopRow(5), {}, {corner}},
                                 {Nabner, inTopRow(6)},
                                 {LittleKiller, {Cell::at(0, 1), Cell::at(1, 0)}, 18}})
            QCOMPARE(faultIn(clue),
                     (LayoutError{Code::ImpossibleClue, clue.cells[0], 0, clue.kind}));
        QCOMPARE(Layout::make({.clues = std::vector(mostCluesOfPuzzle + 1, Clue{AntiKing})})
                     .error()
                     .code,
                 Code::TooManyClues);
    }

    void aQuadrupleRepeatsADigitOnlyAcrossRegions()
    {
        const auto faultAt = [](Cell topLeft, std::vector<Digit> digits) {
            const Cells cells = listOf(blockAt(topLeft, {2, 2}));
            const auto fault =
                faultOf({.clues = {{ClueKind::Quadruple, cells, {}, {}, std::move(digits)}}});
            return fault ? std::optional(fault->code) : std::nullopt;
        };
        const Digit one(1);
        const Digit two(2);
        QCOMPARE(faultAt(Cell(), {one, one}), Code::ImpossibleClue);
        QCOMPARE(faultAt(Cell::at(2, 2), {one, one, one}), Code::ImpossibleClue);
        QVERIFY(!faultAt(Cell(), {one, two}));
        QVERIFY(!faultAt(Cell::at(0, 2), {one, one, two, two}));
    }

    void oneBoardHasOnePlan()
    {
        const Clue dot{ClueKind::BlackDot, inTopRow(2)};
        const Clue stated{ClueKind::BlackDot, {Cell::at(0, 1), Cell()}, 2};
        const Clue knight{ClueKind::AntiKnight};
        QCOMPARE(Grid(*Layout::make({.clues = {dot, knight}})),
                 Grid(*Layout::make({.clues = {knight, stated, dot}})));
    }

    void onlyTheDigitsThatBreakAClueAreFlagged()
    {
        const Cells row = inTopRow(5);
        const Clue thermometer{ClueKind::Thermometer, row};
        QCOMPARE(clashingCells(gridWith(thermometer, {{row[0], 1}, {row[3], 7}, {row[4], 6}})),
                 (CellSet{row[3], row[4]}));
        QCOMPARE(clashingCells(gridWith(thermometer, {{row[0], 3}, {row[2], 4}})),
                 (CellSet{row[0], row[2]}));
        QVERIFY(obeysRules(gridWith(thermometer, {{row[0], 3}, {row[2], 5}})));

        const Clue sandwich{ClueKind::Sandwich, inTopRow(9), 0};
        QCOMPARE(clashingCells(gridWith(sandwich, {{row[0], 4}, {row[1], 4}, {row[2], 6}})),
                 (CellSet{row[0], row[1]}));

        const Grid knight = gridWith({ClueKind::AntiKnight}, {{Cell::at(2, 2), 5}});
        QCOMPARE(conflictsOf(knight, {Cell::at(3, 4), Digit(5)}),
                 Conflicts{.others = {Rule::AntiKnight}});
        QVERIFY(!conflictsOf(knight, {Cell::at(3, 3), Digit(5)}).any());
    }

    void cagesMayOverlap()
    {
        const Cells row = inTopRow(3);
        Grid grid(*Layout::make({.clues = {{ClueKind::Cage, {row[0], row[1]}, 3},
                                           {ClueKind::Cage, {row[1], row[2]}, 11}}}));
        QCOMPARE(grid.layout().cages().size(), 1U);
        grid.set(row[1], Digit(2));
        QVERIFY(conflictsOf(grid, {row[2], Digit(8)}).cage);
        QVERIFY(!conflictsOf(grid, {row[2], Digit(9)}).any());
    }

    void housesWithoutRoomStillHold()
    {
        const auto layout =
            *Layout::make({16, {}, {{ClueKind::Windows}, {ClueKind::DisjointGroups}}});
        QVERIFY(!layout->distinctSets().empty());
        for (const Cell cell : blockAt(Cell(), {4, 4}))
            QVERIFY(layout->peersOf(cell).contains(*cell.moved({8, 12}, 16)));
    }
};

QTEST_APPLESS_MAIN(CluesTest)

} // namespace clues_test

#include "clues_test.moc"
