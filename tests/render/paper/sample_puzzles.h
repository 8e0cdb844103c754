#pragma once

#include "core/shuffle.h"
#include "formats/puzzle.h"
#include "support/puzzles.h"

#include <vector>

namespace ninefold::test {

/// The reference puzzle in so many disguises.
inline std::vector<Puzzle> samplePuzzles(int count)
{
    std::vector<Puzzle> puzzles;
    for (int index = 0; index < count; ++index) {
        Random random(Seed{7}, index);
        puzzles.emplace_back(Shuffle(random)(gridOf(referencePuzzle)));
    }
    return puzzles;
}

/// The reference puzzle with a right 7 in its first cell, a wrong 3 in the second, and two notes.
inline Position positionInPlay()
{
    Position position{gridOf(referencePuzzle)};
    position.marks[Cell::at(0, 0)].entry = Digit(7);
    position.marks[Cell::at(0, 1)].entry = Digit(3);
    position.marks[Cell::at(0, 3)].notes = {Digit(2), Digit(6)};
    return position;
}

/// Its givens and its right entry.
inline Grid sureDigitsInPlay()
{
    Grid digits = gridOf(referencePuzzle);
    digits.set(Cell::at(0, 0), Digit(7));
    return digits;
}

inline QString digitsOf(const Grid& grid)
{
    return QString::fromStdString(toLine(grid, '0'));
}

inline QString linkOf(const Grid& grid)
{
    return "https://sudokuexchange.com/play/?s=" + digitsOf(grid);
}

} // namespace ninefold::test
