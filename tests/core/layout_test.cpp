#include "core/line.h"
#include "core/rules.h"
#include "support/cages.h"
#include "support/puzzles.h"

#include <QTest>

namespace layout_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

using Code = LayoutError::Code;

SharedLayout layoutOf(LayoutPlan plan)
{
    return *Layout::make(std::move(plan));
}

LayoutError faultIn(LayoutPlan plan)
{
    return Layout::make(std::move(plan)).error();
}

const CellSet domino{Cell::at(1, 1), Cell::at(1, 2)};

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void everySizeHasItsBoxesAndPeers()
    {
        for (const auto& [side, width, peers] :
             {std::tuple{4, 2, 7}, {6, 3, 12}, {9, 3, 20}, {12, 4, 28}, {16, 4, 39}}) {
            const SharedLayout layout = layoutOf({side});
            QCOMPARE(layout->boxShape(), (BoxShape{width, side / width}));
            QCOMPARE(layout->kind(), PuzzleKind{side});
            QCOMPARE(layout->houses().size(), 3 * side);
            QCOMPARE(layout->cells().size(), side * side);
            QCOMPARE(layout->digitFrom(side + 1), std::nullopt);
            for (int number = 0; const Cell cell : layout->cells()) {
                QCOMPARE(layout->peersOf(cell).size(), peers);
                QCOMPARE(layout->cellAt(number), cell);
                QCOMPARE(layout->numberOf(cell), number++);
            }
        }
    }

    void oneBoardIsOneLayoutHoweverItIsStated()
    {
        std::vector<CellSet> boxes = boxesOf({3, 3});
        std::ranges::reverse(boxes);
        QVERIFY(layoutOf({.regions = boxes})->isClassic());
        QVERIFY(!layoutOf({.clues = {{ClueKind::RisingDiagonal}}})->isClassic());

        const Cage corner{{Cell()}, 1};
        const Grid killer(layoutOf({.side = 4, .clues = test::cageClues({{domino, 3}, corner})}));
        QCOMPARE(killer,
                 Grid(layoutOf({.side = 4, .clues = test::cageClues({corner, {domino, 3}})})));
        QVERIFY(killer
                != Grid(layoutOf({.side = 4, .clues = test::cageClues({corner, {domino, 4}})})));
    }

    void uprightBoxesAreNoJigsaw()
    {
        QCOMPARE(layoutOf({6, boxesOf({2, 3})})->kind(), PuzzleKind{6});
        std::vector<CellSet> regions = boxesOf({2, 2});
        const CellSet traded{Cell::at(0, 2), Cell::at(1, 1)};
        regions[0] ^= traded;
        regions[1] ^= traded;
        QCOMPARE(layoutOf({4, regions})->kind(), PuzzleKind{4}.with(Rule::Jigsaw));
    }

    void windowsImplyFiveMoreHouses()
    {
        const SharedLayout layout = layoutOf({.clues = {{ClueKind::Windows}}});
        QCOMPARE(layout->houses().size(), 31);
        QCOMPARE(layout->hiddenHouses().size(), 5);
        QCOMPARE(layout->cellsOf({HouseKind::Extra, 1}), blockAt(Cell::at(1, 5), {3, 3}));
        CellSet covered;
        for (const House house : layout->houses() | layout->hiddenHouses()) {
            QCOMPARE(layout->cellsOf(house).size(), 9);
            QCOMPARE(House(house.kind(), house.ordinal()), house);
            if (house.kind() >= HouseKind::Extra)
                covered |= layout->cellsOf(house);
        }
        QCOMPARE(covered, layout->cells());
        QCOMPARE(
            layoutOf({.side = 16, .clues = {{ClueKind::Windows}}})->cellsOf({HouseKind::Extra, 8}),
            blockAt(Cell::at(11, 11), {4, 4}));
    }

    void badPlansNameTheirFault()
    {
        QCOMPARE(faultIn({25}), (LayoutError{Code::UnsupportedSide, {}, 25}));
        QCOMPARE(faultIn({7}), (LayoutError{Code::NoBoxes, {}, 7}));
        QCOMPARE(faultIn({.side = 6, .clues = {{ClueKind::Windows}}}).code, Code::NoWindows);

        std::vector<CellSet> regions = boxesOf({3, 3});
        regions[1].erase(Cell::at(2, 5));
        QCOMPARE(faultIn({9, regions}), (LayoutError{Code::RegionSize, Cell::at(0, 3), 8}));
        regions[1].insert(Cell());
        QCOMPARE(faultIn({9, regions}).code, Code::RegionsOverlap);
        regions.resize(1);
        QCOMPARE(faultIn({9, regions}), (LayoutError{Code::CellWithoutRegion, Cell::at(0, 3)}));

        QCOMPARE(faultIn({.clues = test::cageClues({{{Cell::at(0, 9)}}})}).code, Code::OffTheBoard);
        QCOMPARE(faultIn({.clues = test::cageClues({Cage()})}).code, Code::CageSize);
        for (int sum = 0; sum < 20; ++sum)
            QCOMPARE(Layout::make({.clues = test::cageClues({{domino, sum}})}).hasValue(),
                     sum >= 3 && sum <= 17);
    }

    void rulesCoverDiagonalsAndCages()
    {
        const Grid solution = gridOf(referenceSolution);
        const auto clash =
            firstClash(solution.on(layoutOf({.clues = {{ClueKind::FallingDiagonal}}})));
        QCOMPARE(clash.value().house, House(HouseKind::Diagonal, 0));

        // The domino holds 5 and 1.
        QVERIFY(isValidSolution(solution.on(layoutOf({.clues = test::cageClues({{domino, 6}})}))));
        const Grid missed = solution.on(layoutOf({.clues = test::cageClues({{domino, 7}})}));
        QVERIFY(!isValidSolution(missed));
        QCOMPARE(clashingCells(missed), domino);
        QCOMPARE(conflictsOf(missed, {Cell::at(1, 2), Digit(1)}), Conflicts{.cage = true});

        const Cage twoSevens{{Cell(), Cell::at(1, 7)}};
        QCOMPARE(firstClash(solution.on(layoutOf({.clues = test::cageClues({twoSevens})}))),
                 (Clash{std::nullopt, Digit(7), Cell(), Cell::at(1, 7)}));
    }

    void linesUseTheDigitsOfTheirSize()
    {
        const std::string line = "G" + std::string(254, '.') + "A";
        const Grid grid = *parseLine(line, layoutOf({16}));
        QCOMPARE(grid[Cell()], Digit(16));
        QCOMPARE(grid.blankCells().size(), 254);
        QCOMPARE(toLine(grid), line);
        QCOMPARE(parseLine("1234000000000005", layoutOf({4})).error().character, '5');
    }
};

QTEST_APPLESS_MAIN(LayoutTest)

} // namespace layout_test

#include "layout_test.moc"
