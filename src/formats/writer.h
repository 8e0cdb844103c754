#pragma once

#include "formats/format.h"
#include "formats/puzzle.h"

#include <cstdint>
#include <string>

namespace ninefold {

/// With `Keep`, a format holds as much as `capacityOf` says. Entries never become givens.
enum class Progress : std::uint8_t { Omit, Keep };

/// Writes UTF-8 in pieces: `header()`, an `entry()` for each puzzle, `footer()`. It has no state,
/// so entries can be made on any thread.
class PuzzleWriter {
public:
    explicit PuzzleWriter(Format format, Progress progress = Progress::Keep);

    [[nodiscard]] std::string header() const;
    /// Ask `canHold` first.
    /// Ends in a newline. Entries of several lines end in an empty line, which parts them.
    [[nodiscard]] std::string entry(const Puzzle& puzzle) const;
    [[nodiscard]] std::string footer() const;

private:
    Format m_format;
    Progress m_progress;
};

/// One puzzle as a whole document, ending in one newline. Ask `canHold` first.
[[nodiscard]] std::string writePuzzle(const Puzzle& puzzle, Format format,
                                      Progress progress = Progress::Keep);

/// A character for each given; or the link, where the board has rules that those cannot state.
[[nodiscard]] std::string puzzleLine(const Puzzle& puzzle);
[[nodiscard]] std::string puzzleLine(const Grid& digits);
/// The address that opens its givens: at Sudoku Exchange if they are classic, else at SudokuPad,
/// which is also told the title, the author and the rules in words. A puzzle that came with its
/// setter's words or drawings is passed on as it came: see `isPassedOn`.
[[nodiscard]] std::string puzzleLink(const Puzzle& puzzle);
/// For a QR code, which every word would make larger: the digits and the board, and words
/// only for a rule that nothing on the board shows.
[[nodiscard]] std::string shortestLink(const Grid& digits);

} // namespace ninefold
