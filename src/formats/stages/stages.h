#pragma once

#include "formats/stages/cells.h"

/// The stages to which `Scanner` offers the next line. Each `take` skips the lines that it has
/// read, and none if it finds nothing. A `peek` skips none.
namespace ninefold::formats {

/// Adds one of SadMan's sections, or Simple Sudoku's moves, to the puzzle. Without a sound puzzle,
/// a section is passed over, or it would pass for one.
[[nodiscard]] bool takeProgress(LineSource& lines, Find* puzzle);
/// A file of pzprv3, the program behind puzz.link.
[[nodiscard]] std::optional<Find> takePzprFile(LineSource& lines);

/// OpenSudoku, KSudoku, or any other XML with puzzles in its text or attributes.
[[nodiscard]] std::optional<Finds> takeXml(LineSource& lines);
/// JSON, or arrays in source code, up to where the brackets close. Doubtful finds take no lines.
[[nodiscard]] Finds takeLiterals(LineSource& lines);

/// Whether the line opens a table, or has tags that break it into several.
[[nodiscard]] bool hasHtmlLayout(const Line& line);
/// Replaces the next line by the lines that a browser would show. A table is taken to its end,
/// and each row becomes a line with tabs between its cells.
[[nodiscard]] std::optional<ReadError> layOutHtml(LineSource& lines);

/// The puzzles that stand whole on this line, with their regions and without their solutions.
/// `trust` applies to the first word.
[[nodiscard]] Finds findInLine(const Line& line, Trust trust = Trust::IfProper);
/// The fault of a line on which `findInLine` found nothing, if it looks like an attempt.
[[nodiscard]] std::optional<Find> diagnoseLine(const Line& line);
/// A one-line puzzle that mail or a terminal has wrapped, or that has a line for each cell.
[[nodiscard]] std::optional<Find> takeBrokenLine(LineSource& lines);

struct Block {
    Finds finds{};
    std::size_t lineCount = 0;
    /// It is drawn as Simple Sudoku draws, so more about the same puzzle may follow.
    bool mayContinue = false;
};

/// The rows of a jigsaw's map that begins so many lines ahead, and has that side if one is given.
[[nodiscard]] Block peekRegionMap(LineSource& lines, std::size_t ahead, std::optional<int> side);
/// The grids that are drawn or tabled from the next line on.
[[nodiscard]] Block peekDrawnGrids(LineSource& lines);

/// Takes the next line if it holds a puzzle in the code of a site or a program, and the lines into
/// which the code was wrapped. Links that spell out 81 cells are left to `findInLine`.
[[nodiscard]] std::optional<Find> takeCode(LineSource& lines);
/// The same for a line that stands alone. A link's escapes are decoded in place.
[[nodiscard]] std::optional<Find> findCode(Line& line);

/// Why a link or code in which nothing was found is no puzzle.
[[nodiscard]] std::optional<ReadError> diagnoseLink(const Line& line);

} // namespace ninefold::formats
