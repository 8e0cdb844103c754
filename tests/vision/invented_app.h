#pragma once

#include "core/position.h"
#include "core/random.h"
#include "logic/level.h"

#include <QImage>

namespace ninefold::test {

/// A shuffled reference puzzle with some right entries and some notes.
Position gameInProgress(Random& random, int entries);
/// The same for a new puzzle with that rule.
Position gameInProgress(Rule rule, Level level, Random& random, int entries);

/// A screenshot of a Sudoku program that does not exist, whose whole style comes from `random`.
QImage inventedScreenshot(const Position& position, Random& random);

/// A plain grid of any size, about half full.
QImage gridOfSide(int side, int boxWidth, Random& random);

} // namespace ninefold::test
