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
    /// Ends in a newline. Entries of several lines end in an empty line, which parts them.
    [[nodiscard]] std::string entry(const Puzzle& puzzle) const;
    [[nodiscard]] std::string footer() const;

private:
    Format m_format;
    Progress m_progress;
};

/// One puzzle as a whole document, ending in one newline.
[[nodiscard]] std::string writePuzzle(const Puzzle& puzzle, Format format,
                                      Progress progress = Progress::Keep);

/// The address that opens these digits at sudokuexchange.com, as the printed QR code holds it.
[[nodiscard]] std::string puzzleLink(const Grid& digits);

} // namespace ninefold
