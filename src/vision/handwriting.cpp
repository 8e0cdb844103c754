#include "vision/handwriting.h"

#include <algorithm>
#include <cmath>

namespace ninefold::vision {
namespace {

/// About 1 for print, and several times that for most handwriting.
float strayness(const CellSighting& digit, const CellSighting& print)
{
    const auto squared = [](float value) { return value * value; };
    const float place =
        std::hypot(digit.offset.x - print.offset.x, digit.offset.y - print.offset.y);
    return std::min(4.F, squared(place / 0.06F))
           + std::min(4.F, squared(std::log(digit.height / print.height) / 0.09F))
           + std::min(4.F, squared(std::log(digit.strokeWidth / print.strokeWidth) / 0.25F))
           + std::min(3.F, squared(difference(digit, print, Medium::Photo) / 2))
           + 5 * std::max(0.F, digit.handwritingOdds - print.handwritingOdds)
           + 2 * (1 - digit.digitOdds);
}

CellSet strayCells(const SeenGrid& grid, CellSet printed, float limit)
{
    const CellSighting print = typicalOf(grid, printed);
    CellSet stray;
    for (const Cell cell : grid.digits.filledCells())
        stray.assign(cell, strayness(grid.at(cell), print) > limit);
    return stray;
}

} // namespace

Handwriting handwritingIn(const SeenGrid& grid)
{
    const CellSet digits = grid.digits.filledCells();
    CellSet neat;
    for (const Cell cell : digits)
        neat.assign(cell, grid.at(cell).handwritingOdds < 0.1F && grid.at(cell).digitOdds > 0.9F);
    if (grid.medium == Medium::Screenshot || neat.empty())
        return {};
    const CellSet plain = strayCells(grid, neat, 7);
    // Where a hand has been at work, less is enough to suspect it.
    if (plain.size() < 3 || (neat - plain).empty())
        return {plain};
    const CellSet written = strayCells(grid, neat - plain, 3.6F);
    return {written, strayCells(grid, neat - plain, 2) - written};
}

} // namespace ninefold::vision
