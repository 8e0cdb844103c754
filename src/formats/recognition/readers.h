#pragma once

#include "formats/recognition/reading.h"

/// Each reads the drawings of some figures that are still unread, as far as they have a meaning.
namespace ninefold::formats::recognition {

void readArrows(Reading& reading);
void readThermometers(Reading& reading);

/// Those between two rings or two diamonds.
void readLinesWithEnds(Reading& reading);
void readPlainLines(Reading& reading);
void readDiagonals(Reading& reading);

/// Dots, X and V, and inequalities.
void readEdgeMarks(Reading& reading);
/// The rules of the edges that have no mark. All marks must have been read.
void readAbsentMarks(Reading& reading);

void readQuadruples(Reading& reading);
/// Odd and even, minimum and maximum, and given pencil marks.
void readCellMarks(Reading& reading);

void readOutsideClues(Reading& reading);

void readCages(Reading& reading);
void readShading(Reading& reading);

/// Keeps those of the plan's clues to which the words give no other meaning, and marks their
/// drawings as read.
void readKeyedClues(Reading& reading);
/// Gives the plan the regions that bold lines part, if it has none and they are a Sudoku's.
void readRegions(Reading& reading);

} // namespace ninefold::formats::recognition
