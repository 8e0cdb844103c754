#pragma once

#include "core/layout.h"
#include "core/random.h"

namespace ninefold::test {

/// A path of king's moves, which may cross itself or close.
inline Cells randomPath(Cell start, int length, int side, Random& random)
{
    Cells path{start};
    while (std::ssize(path) < length) {
        const Offset step{int(random.below(3)) - 1, int(random.below(3)) - 1};
        if (const auto next = path.back().moved(step, side); next && *next != path.back())
            path.push_back(*next);
    }
    return path;
}

/// A clue of the right shape, anywhere and with any value. No digits may be able to fill it.
inline Clue randomClue(ClueKind kind, int side, Random& random)
{
    const auto upTo = [&](int most) { return 1 + int(random.below(most)); };
    const auto anyCell = [&](int within) { return Cell::at(upTo(within) - 1, upTo(within) - 1); };
    const Cell cell = anyCell(side);
    const Cell corner = anyCell(side - 1);
    const bool isFirstWay = upTo(2) == 1;
    Clue clue{kind, randomPath(cell, upTo(side), side, random)};
    switch (shapeOf(kind)) {
    case ClueShape::Board:
        return {kind};
    case ClueShape::Cell:
        clue.cells = {cell};
        break;
    case ClueShape::Edge:
        clue.cells = listOf(blockAt(corner, isFirstWay ? BoxShape{2, 1} : BoxShape{1, 2}));
        break;
    case ClueShape::Corner:
        clue.cells = listOf(blockAt(corner, {2, 2}));
        break;
    case ClueShape::TwinAreas:
        clue.partners = randomPath(anyCell(side), int(clue.cells.size()), side, random);
        break;
    case ClueShape::Arrow:
        clue.partners = isFirstWay ? Cells{corner} : listOf(blockAt(corner, {2, 1}));
        clue.cells = randomPath(corner, 1 + upTo(4), side, random);
        break;
    case ClueShape::Outside:
        clue.cells = isFirstWay ? rayFrom(Cell::at(cell.row(), 0), {0, 1}, side)
                                : rayFrom(Cell::at(side - 1, cell.column()), {-1, 0}, side);
        break;
    case ClueShape::OutsideDiagonal:
        clue.cells = rayFrom(Cell::at(0, cell.column()), {1, isFirstWay ? 1 : -1}, side);
        break;
    case ClueShape::Area:
    case ClueShape::Line:
        break;
    }
    if (kind == ClueKind::Xv)
        clue.value = 5 * upTo(2);
    else if (takesValue(kind))
        clue.value =
            upTo(usualValueOf(kind, side) || kind == ClueKind::Skyscraper ? side - 1 : 3 * side);
    for (int count = takesDigits(kind) ? upTo(3) : 0; count > 0; --count)
        clue.digits.emplace_back(upTo(side));
    return clue;
}

} // namespace ninefold::test
