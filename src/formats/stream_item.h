#pragma once

#include "formats/puzzle.h"
#include "formats/read_error.h"

#include <variant>
#include <vector>

namespace ninefold {

/// Plain 81-character lines that follow one another: from one to about 800.
struct PlainLines {
    std::vector<classic::Bytes> grids;
    qint64 firstLine = 0;
};

/// Stands in the place of one puzzle that could not be read. The stream goes on.
struct BadEntry {
    ReadError error;
};

/// A `ReadError` concerns the input as a whole, and is the stream's last item.
using StreamItem = std::variant<PlainLines, Puzzle, BadEntry, ReadError>;

} // namespace ninefold
