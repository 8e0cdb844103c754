#include "vision/large_digits.h"

#include "vision/statistics.h"

#include <algorithm>
#include <cmath>

namespace ninefold::vision {
namespace {

constexpr float sureOfDigit = 0.9F;
constexpr float sureOfBlank = 0.8F;

/// A screenshot is straighter than a camera can be held, and more evenly lit than any paper.
Medium mediumOf(const GridSighting& grid)
{
    const Corners& corners = grid.corners;
    const float side = std::hypot(corners[1].x - corners[0].x, corners[1].y - corners[0].y);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point from = corners[index];
        const Point to = corners[(index + 1) % corners.size()];
        if (std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) > 0.015F * side)
            return Medium::Photo;
    }
    const auto hasCommonPaper = [&](const CellSighting& cell) {
        return std::ranges::count_if(grid.cells,
                                     [&](const CellSighting& other) {
                                         return distance(cell.paper, other.paper) < 0.8F;
                                     })
               >= 5;
    };
    return std::ranges::count_if(grid.cells, hasCommonPaper) > gridCells / 3 ? Medium::Screenshot
                                                                             : Medium::Photo;
}

bool looksWritten(const CellSighting& cell)
{
    return cell.handwritingOdds > 0.5F;
}

/// 0 where there is no such digit.
float usualHeight(const CellSightings& cells, bool isWritten)
{
    std::vector<float> heights;
    for (const CellSighting& cell : cells) {
        if (cell.showsDigit() && looksWritten(cell) == isWritten)
            heights.push_back(cell.height);
    }
    // A hand may have written more notes than entries.
    return quantile(heights, isWritten ? 0.75F : 0.6F);
}

struct Judgement {
    bool isLarge = false;
    bool isUnclear = false;
};

Judgement judgePrint(const CellSighting& digit, float usual, Medium medium)
{
    // Three rows of notes must fit in a cell.
    constexpr float tallestNote = 0.34F;
    const float size = digit.height / usual;
    if (size < 0.55F || (size < 0.84F && digit.height < tallestNote))
        return {false, size > (medium == Medium::Photo ? 0.5F : 0.65F)};
    return {true, digit.digitOdds < sureOfDigit || size < 0.7F};
}

/// A hand's sizes vary too much to tell alone, but it keeps its notes out of the middle.
Judgement judgeWriting(const CellSighting& digit, float usual, float printed)
{
    // A stain looks a little like any digit.
    if (digit.digitOdds < 0.4F)
        return {false, true};
    const float aside = std::hypot(digit.offset.x, digit.offset.y);
    const bool isHigh = digit.offset.y < -0.11F;
    if ((digit.height < 0.7F * usual && (isHigh || aside > 0.2F))
        || (digit.height < 0.8F * printed && (isHigh || aside > 0.3F)))
        return {false,
                digit.digitOdds > sureOfDigit || digit.height > 0.8F * std::max(printed, 0.5F)};
    return {true, digit.digitOdds < sureOfDigit};
}

} // namespace

LargeDigits largeDigitsIn(const GridSighting& grid)
{
    const float printed = usualHeight(grid.cells, false);
    const float written = usualHeight(grid.cells, true);
    LargeDigits found{.grid = {.medium = mediumOf(grid), .cells = grid.cells}};
    const Medium medium = found.grid.medium;
    for (const Cell cell : Layout::classic()->cells()) {
        const CellSighting& seen = found.grid.at(cell);
        if (!seen.showsDigit()) {
            // Whatever a small mark is, it is no large digit.
            const bool isSmall = seen.height < 0.62F * printed && medium == Medium::Screenshot;
            found.unclear.assign(cell, seen.blankOdds < sureOfBlank && !isSmall);
            continue;
        }
        const Judgement judged =
            looksWritten(seen) && (medium == Medium::Photo || written > 0.7F * printed)
                ? judgeWriting(seen, written, printed)
                : judgePrint(seen, printed, medium);
        if (judged.isLarge)
            found.grid.digits.set(cell, Digit(seen.digit));
        found.unclear.assign(cell, judged.isUnclear);
    }
    return found;
}

} // namespace ninefold::vision
