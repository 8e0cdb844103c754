#include "game/edits.h"
#include "game/finished.h"
#include "game/scoring.h"
#include "support/cages.h"
#include "support/puzzles.h"

#include <QTest>

namespace finished_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

// It holds 7 in the reference solution.
constexpr Cell corner = Cell::at(0, 0);

/// Its givens are the reference solution in `cells`, but for the corner.
Game gameWith(CellSet cells, const SharedLayout& layout = Layout::classic())
{
    Grid givens(layout);
    for (const Cell cell : cells.without(corner))
        givens.set(cell, gridOf(referenceSolution)[cell]);
    return {.givens = givens, .position = {givens}};
}

CellSet finishedBy(Game& game, const Position& after, Move::Kind kind = Move::Kind::Edit)
{
    makeMove(game, moveBetween(game.position, after, kind), nullptr, Day());
    return finishedByLastMove(game);
}

Position put(const Game& game, Cell cell, int digit, InputMode mode = InputMode::Digit)
{
    return withInput(game.position, {cell}, Digit(digit), mode, PeerNotes::Clear);
}

CellSet finishedInCorner(Game game, int digit, Move::Kind kind = Move::Kind::Edit)
{
    return finishedBy(game, put(game, corner, digit), kind);
}

} // namespace

class FinishedTest : public QObject {
    Q_OBJECT

    CellSet m_row = blockAt(corner, {9, 1});

private slots:
    void theLastDigitFinishesAHouseOrADigit()
    {
        const CellSet column = blockAt(corner, {1, 9});
        const CellSet box = blockAt(corner, {3, 3});
        const CellSet sevens = gridOf(referenceSolution).cellsWith(Digit(7));
        for (const CellSet cells : {m_row, column, box, sevens, m_row | column | box | sevens})
            QCOMPARE(finishedInCorner(gameWith(cells), 7), cells);
        QCOMPARE(finishedInCorner(gameWith(m_row.without(Cell::at(0, 8))), 7), CellSet());
    }

    void aRegionCountsInPlaceOfItsBox()
    {
        // These two cells both hold 2.
        const CellSet swapped{Cell::at(2, 2), Cell::at(0, 3)};
        LayoutPlan plan{.regions = boxesOf({3, 3})};
        plan.regions[0] ^= swapped;
        plan.regions[1] ^= swapped;
        const SharedLayout jigsaw = *Layout::make(plan);
        QCOMPARE(finishedInCorner(gameWith(plan.regions[0], jigsaw), 7), plan.regions[0]);
        QCOMPARE(finishedInCorner(gameWith(blockAt(corner, {3, 3}), jigsaw), 7), CellSet());
    }

    void aClashFinishesNothing()
    {
        QCOMPARE(finishedInCorner(gameWith(m_row), 6), CellSet());
        Game game = gameWith(m_row);
        finishedBy(game, put(game, Cell::at(8, 0), 7));
        QCOMPARE(finishedInCorner(game, 7), CellSet());
        const SharedLayout killer =
            *Layout::make({.clues = test::cageClues({{blockAt(corner, {2, 1}), 12}})});
        QCOMPARE(finishedInCorner(gameWith(m_row, killer), 7), CellSet());
    }

    void wrongDigitsThatKeepTheRulesCountAsRightOnesDo()
    {
        // In the solution this row is 851496372.
        Game game{.givens = gridOf(referencePuzzle), .position = {gridOf(referencePuzzle)}};
        const std::string_view wrong = "851436972";
        const CellSet row = blockAt(Cell::at(1, 0), {9, 1});
        CellSet finished;
        for (const Cell cell : row& game.givens.blankCells())
            finished = finishedBy(
                game, put(game, cell, wrong[static_cast<std::size_t>(cell.column())] - '0'));
        QCOMPARE(finished, row);
    }

    void onlyAMoveThatWritesInItFinishesAHouse()
    {
        Game game = gameWith(m_row);
        QCOMPARE(finishedByLastMove(game), CellSet());
        QCOMPARE(finishedBy(game, put(game, corner, 7)), m_row);
        QCOMPARE(finishedBy(game, put(game, corner, 1, InputMode::Color)), CellSet());
        QCOMPARE(finishedBy(game, put(game, Cell::at(5, 5), 1)), CellSet());
    }

    void aHintCountsButNotTheSolutionOrAnImport()
    {
        const CellSet board = Layout::classic()->cells();
        using enum Move::Kind;
        for (const Move::Kind kind : {Edit, Advice})
            QCOMPARE(finishedInCorner(gameWith(board), 7, kind), board);
        for (const Move::Kind kind : {Import, Restart, ShowSolution})
            QCOMPARE(finishedInCorner(gameWith(board), 7, kind), CellSet());
    }

    void aReturnToTheBookmarkFinishesNothing()
    {
        Game game = gameWith(m_row);
        Position marked = put(game, corner, 7);
        marked.isBookmarked = true;
        finishedBy(game, marked);
        finishedBy(game, put(game, corner, 1));
        QCOMPARE(finishedBy(game, marked), CellSet());
    }
};

QTEST_MAIN(FinishedTest)

} // namespace finished_test

#include "finished_test.moc"
