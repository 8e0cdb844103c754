#include "api/english.h"

namespace ninefold {

std::string inEnglish(Cell cell)
{
    return 'r' + std::to_string(cell.row() + 1) + 'c' + std::to_string(cell.column() + 1);
}

std::string inEnglish(const LayoutError& error)
{
    using enum LayoutError::Code;
    const std::string cell = inEnglish(error.cell);
    const std::string number = std::to_string(error.number);
    switch (error.code) {
    case UnsupportedSide:
        return "A board has 4 to 16 rows, not " + number + '.';
    case NoBoxes:
        return "A board of " + number + " rows needs its regions.";
    case NoWindows:
        return "A board of " + number + " rows has no windows.";
    case RegionSize:
        return "The region at " + cell + " cannot have " + number + " cells.";
    case CageSize:
        return "The cage at " + cell + " cannot have " + number + " cells.";
    case ImpossibleSum:
        return "The cage at " + cell + " cannot add up to " + number + '.';
    case CagesOverlap:
        return "Cell " + cell + " is in two cages.";
    case OffTheBoard:
        return "Cell " + cell + " is not on the board.";
    case RegionsOverlap:
    case CellWithoutRegion:
        break;
    }
    return "Cell " + cell + " must be in exactly one region.";
}

std::string inEnglish(const LineError& error)
{
    if (error.code == LineError::Code::WrongLength)
        return "A puzzle has 81 cells, not " + std::to_string(error.length) + '.';
    return "Character " + std::to_string(error.offset + 1) + " is neither a digit nor a dot.";
}

std::string inEnglish(const GenerateError& error)
{
    const std::string limit = std::to_string(error.clueLimit);
    switch (error.code) {
    case GenerateError::Code::TooFewClues:
        return "A puzzle with one solution and fewer than " + limit + " clues is impossible.";
    case GenerateError::Code::TooManyClues:
        return "Such a puzzle has at most " + limit + " clues.";
    case GenerateError::Code::TechniqueAboveLevel:
        return "The technique belongs to a higher level than the one asked for.";
    case GenerateError::Code::UnsupportedKind:
        return "The size must be 4, 6, 9, 12 or 16, and 9 for a windoku.";
    case GenerateError::Code::LevelOutOfReach:
        return "Puzzles of this size and these rules do not get that hard.";
    case GenerateError::Code::TechniqueOfOtherKind:
        return "The technique does not occur under these rules.";
    case GenerateError::Code::OddClues:
        return "With this symmetry and size, the number of clues must be even.";
    case GenerateError::Code::Stopped:
        break;
    }
    return "The search was stopped.";
}

} // namespace ninefold
