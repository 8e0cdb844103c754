#pragma once

#include "core/result.h"
#include "formats/puzzle.h"
#include "formats/read_error.h"

#include <QString>

#include <cstdint>
#include <stop_token>
#include <vector>

namespace ninefold {

class PuzzleStream;

struct Collection {
    /// Never empty. Not judged: givens may clash, or have no solution or several.
    std::vector<Puzzle> puzzles;
    /// The entries left out under `BadEntries::Skip`. The user must be told of them.
    std::vector<ReadError> skipped;
};

/// Whether one unreadable entry of a list refuses the whole list.
enum class BadEntries : std::uint8_t { Refuse, Skip };

using ReadResult = Result<Collection, ReadError>;

/// Every format is recognized by its content. Do not trim the text: tabs and spaces can be cells.
/// A stop ends any read promptly, with `Cancelled`, even one that waits for a pipe.
[[nodiscard]] ReadResult readText(const QString& text, BadEntries badEntries = BadEntries::Refuse,
                                  const std::stop_token& stop = {});
[[nodiscard]] ReadResult readFile(const QString& path, BadEntries badEntries = BadEntries::Refuse,
                                  const std::stop_token& stop = {});
/// A file, a puzzle written out, or `-`: see `PuzzleStream::fromArgument`.
[[nodiscard]] ReadResult readArgument(const QString& argument,
                                      BadEntries badEntries = BadEntries::Refuse,
                                      const std::stop_token& stop = {});
[[nodiscard]] ReadResult readAll(PuzzleStream stream, BadEntries badEntries = BadEntries::Refuse,
                                 const std::stop_token& stop = {});

} // namespace ninefold
