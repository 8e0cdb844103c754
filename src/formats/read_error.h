#pragma once

#include "core/grid.h"

#include <QString>

#include <cstdint>
#include <optional>

namespace ninefold {

/// What the reader refuses to go beyond.
namespace limits {
inline constexpr qsizetype lineBytes = qsizetype{64} << 10;
inline constexpr qsizetype documentBytes = qsizetype{64} << 20;
/// How much text may pass without a puzzle.
inline constexpr qsizetype searchBytes = qsizetype{8} << 20;
inline constexpr int nesting = 64;

// These are for one puzzle with its drawings. Each is many times what published ones have.

/// The size of its JSON, once that is unpacked.
inline constexpr qsizetype puzzleBytes = qsizetype{1} << 20;
inline constexpr qsizetype drawings = 10'000;
/// The points of all its lines, and the cells of all its cages and regions.
inline constexpr qsizetype points = 50'000;
/// The length of its rules and all its labels.
inline constexpr qsizetype puzzleCharacters = 50'000;
} // namespace limits

/// Why an input, or one entry of a list, gives no puzzle. `Reading::error` words it.
struct ReadError {
    enum class Code : std::uint8_t {
        NoSuchFile, ///< `detail`: the path
        IsFolder,   ///< `detail`: the path
        CannotRead, ///< `detail`: the system's reason
        Cancelled,
        Empty,
        Picture, ///< `detail`: its kind, such as PNG
        NotText, ///< `detail`: its kind, if known
        // The codes from here up to `NotUtf8` must stay together: a wrong encoding can cause each.
        NoPuzzle,
        BadCharacter,   ///< `detail`, in `cell`
        BadValue,       ///< `detail`, in `cell`
        WrongLength,    ///< `found` cells
        WrongRowCount,  ///< `found` rows
        WrongRowLength, ///< `found` cells in `row`
        OtherSize,      ///< `found` cells a side
        ScientificNotation,
        MergedDashes,
        UnclearColumns, ///< blanks are spaces, and `row` does not line up
        UnevenRows,     ///< 81 cells on a line, but not parted into nines
        UnclearEdges,   ///< a table has empty edges, which may or may not be part of the grid
        NotUtf8,
        OnlySolution, ///< `detail`: the unused data that may be its puzzle
        OnlyRegions,  ///< a map without givens: `draft` is its empty board, or else `layoutError`
        UnusedData,   ///< `detail` stands beside a grid with `found` solutions: 0, or 2 for several
        Undecided,    ///< `detail` stands beside a grid that takes too long to solve
        Variant,      ///< `detail`: the rules that Ninefold lacks
        UnreadRule,   ///< `detail`: a rule that a field states, in a way that is not read
        BadRule,      ///< `detail`: a word among the rules and cages of the library's text
        MissingRule,  ///< `detail`: a rule that was asked for, but whose cells the text lacks
        BadLayout,    ///< `layoutError`
        ClueOffBoard, ///< `detail`: the name of a place, in a clue of the kind in `layoutError`
        BadClueValue, ///< `detail`: the value; `layoutError`: the kind and cell of its clue
        OnlySeed,
        OnlyCandidates,
        LinkWithoutPuzzle,
        ShortLink, ///< `detail`: the address at which SudokuPad has its puzzle
        UnknownCode,
        DamagedCode,
        BadProgress,
        BadXml,  ///< `detail`: the parser's reason
        BadJson, ///< a bracket is not closed
        XmlEntities,
        LineTooLong,
        TooDeep,
        TooMuchText,
        TooLarge,
        PuzzleTooLarge,
        TooManyDrawings,
        TooManyPoints,
        TooManyWords,
        BoardTooLarge, ///< `found` cells along its longer side
    };

    Code code = Code::NoPuzzle;
    /// From 1; 0 where the fault has no place.
    qint64 line = 0;
    std::optional<Cell> cell{};
    /// The side of the board that the text seems to be.
    int side = classic::side;
    /// From 1.
    int row = 0;
    qint64 found = 0;
    QString detail{};
    LayoutError layoutError{};
    /// For a puzzle that is nearly right: a guess to mend in the editor, never to play as it is.
    std::optional<Grid> draft{};
};

} // namespace ninefold
