#include "core/layout_error.h"

#include "core/translatable.h"

namespace ninefold {
namespace {

const char* sentenceForShape(ClueShape shape)
{
    switch (shape) {
    case ClueShape::Edge:
        return translatable("Board", "The %3 at %1 must join two cells that share a side.");
    case ClueShape::Corner:
        return translatable("Board", "The %3 at %1 must join the four cells around a corner.");
    case ClueShape::TwinAreas:
        return translatable("Board", "The two parts of the %3 at %1 differ in size.");
    case ClueShape::Arrow:
        return translatable("Board", "The %3 at %1 needs a circle of one to three cells, and a "
                                     "line that leads out of it.");
    case ClueShape::Outside:
    case ClueShape::OutsideDiagonal:
        return translatable("Board", "The %3 at %1 must lead from edge to edge of the board.");
    default:
        return translatable("Board", "The %3 at %1 has more cells than it can have.");
    }
}

} // namespace

const char* sentenceFor(const LayoutError& error)
{
    using Code = LayoutError::Code;
    const bool isOutside = standsOutside(error.clue);
    switch (error.code) {
    case Code::UnsupportedSide:
        return translatable("Board",
                            "This is a %2x%2 grid. Ninefold has boards from 4x4 to 16x16.");
    case Code::NoBoxes:
        return translatable("Board", "A %2x%2 grid has no boxes, so it needs regions.");
    case Code::NoWindows:
        return translatable("Board",
                            "A %2x%2 grid cannot have windows. Only 4x4, 9x9 and 16x16 can.");
    case Code::OffTheBoard:
        return translatable("Board", "A region or clue reaches %1, which is off the board.");
    case Code::RegionSize:
        return translatable("Board",
                            "The region at %1 needs as many cells as a row, but it has %2.");
    case Code::RegionsOverlap:
        return translatable("Board", "Two regions overlap at %1.");
    case Code::CellWithoutRegion:
        return translatable("Board", "The cell at %1 is in no region.");
    case Code::CageSize:
        if (error.number == 0)
            return translatable("Board", "A cage has no cells on the board.");
        return translatable("Board", "The cage at %1 has more cells than there are digits.");
    case Code::TooManyClues:
        return translatable("Board", "This puzzle has more than %2 clues, which is the limit.");
    case Code::ClueTooLong:
        return translatable("Board", "The %3 at %1 has more than %2 cells, which is the limit.");
    case Code::EmptyClue:
        return translatable("Board", "One %3 has no cells.");
    case Code::MisshapenClue:
        return sentenceForShape(shapeOf(error.clue));
    case Code::MissingValue:
        if (isOutside)
            return translatable("Board", "The %3 outside the board, next to %1, has no number.");
        return translatable("Board", "The %3 at %1 has no number.");
    case Code::WrongValue:
        if (isOutside)
            return translatable("Board",
                                "The %3 outside the board, next to %1, cannot have the number %2.");
        return translatable("Board", "The %3 at %1 cannot have the number %2.");
    case Code::ImpossibleClue:
        if (isOutside)
            return translatable("Board", "No digits can fit the %3 outside the board, next to %1.");
        return translatable("Board", "No digits can fill the %3 at %1.");
    case Code::ImpossibleSum:
        break;
    }
    return translatable("Board", "The cage at %1 cannot add up to %2 with different digits.");
}

} // namespace ninefold
