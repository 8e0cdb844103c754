#include "vision/handwriting.h"

#include "vision/statistics.h"

#include <algorithm>
#include <cmath>

namespace ninefold::vision {
namespace {

// Levels of `unlikeness`. Print seldom passes the first, and a hand seldom stays under the last.
constexpr float suspect = 6;
constexpr float likelyHand = 9.3F;
constexpr float clearlyHand = 12;

/// How far a digit is from the print. The network's opinion counts most, and no single measure can
/// decide against it.
float unlikeness(const CellSighting& digit, const CellSighting& print)
{
    const auto term = [](float error, float usual, float most) {
        return std::min(most, error * error / (usual * usual));
    };
    const float place =
        std::hypot(digit.offset.x - print.offset.x, digit.offset.y - print.offset.y);
    const Contrast seen(digit.ink, digit.paper);
    const Contrast expected(print.ink, print.paper);
    // A shadow darkens ink and paper alike.
    const float light = (1 + distance(digit.paper, {})) / (1 + distance(print.paper, {}));
    return 0.8F * (scoreOfOdds(digit.handwritingOdds) - scoreOfOdds(print.handwritingOdds))
           + term(std::log(digit.height / print.height), 0.075F, 8) + term(place, 0.07F, 2)
           + term(std::log(digit.strokeWidth / print.strokeWidth), 0.22F, 2)
           + term(std::log(seen.strength / expected.strength / light), 0.25F, 3)
           + term(seen.degreesTo(expected), 8, 3);
}

template <typename Test>
CellSet thoseOf(CellSet cells, Test test)
{
    for (const Cell cell : cells)
        cells.assign(cell, test(cell));
    return cells;
}

Cell oppositeOf(Cell cell)
{
    return Cell::at(gridSide - 1 - cell.row(), gridSide - 1 - cell.column());
}

/// Most printed puzzles look the same after a half turn. In those, the opposite cell tells.
void weighSymmetry(Table<Cell, float>& scores, CellSet digits)
{
    constexpr int fewestPaired = 14;
    constexpr float weight = 4;
    const CellSet print = thoseOf(digits, [&](Cell cell) { return scores[cell] < likelyHand; });
    const CellSet paired =
        thoseOf(print, [&](Cell cell) { return print.contains(oppositeOf(cell)); });
    if (paired.size() < fewestPaired || 6 * (print - paired).size() > print.size())
        return;
    const Table<Cell, float> before = scores;
    for (const Cell cell : digits) {
        const Cell opposite = oppositeOf(cell);
        if (!digits.contains(opposite) || before[opposite] > clearlyHand)
            scores[cell] += weight;
        else if (before[opposite] < suspect && opposite != cell)
            scores[cell] -= weight;
    }
}

} // namespace

Handwriting handwritingIn(const SeenGrid& grid)
{
    const CellSet digits = grid.digits.filledCells();
    const auto withOddsOver = [&](float least) {
        return thoseOf(digits, [&](Cell cell) { return grid.at(cell).handwritingOdds > least; });
    };
    const CellSet neat = digits - withOddsOver(0.1F);
    // With hardly any print to compare them with, the neatest digits are in doubt.
    if (const CellSet written = withOddsOver(0.5F);
        neat.size() < 4 || 10 * neat.size() < digits.size())
        return written.empty() ? Handwriting() : Handwriting{withOddsOver(0.01F), digits - written};

    const CellSighting print = typicalOf(grid, neat);
    Table<Cell, float> byLooks;
    for (const Cell cell : digits)
        byLooks[cell] = unlikeness(grid.at(cell), print);
    Table<Cell, float> scores = byLooks;
    weighSymmetry(scores, digits);
    const auto over = [&](float least) {
        return thoseOf(digits, [&](Cell cell) { return scores[cell] > least; });
    };
    const CellSet clear = over(clearlyHand) & withOddsOver(0.5F);
    const bool isPhoto = grid.medium == Medium::Photo;
    if (clear.size() < (isPhoto ? 1 : 3))
        return {{}, isPhoto ? over(likelyHand) : CellSet()};
    // Where a hand has been at work, less is enough to suspect it.
    const CellSet written = over(likelyHand);
    const CellSet close = thoseOf(digits, [&](Cell cell) {
        return written.contains(cell) ? scores[cell] < clearlyHand - 1 || byLooks[cell] < likelyHand
                                      : std::max(scores[cell], byLooks[cell]) > suspect;
    });
    return {written, close};
}

} // namespace ninefold::vision
