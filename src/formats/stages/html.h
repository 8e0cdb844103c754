#pragma once

#include "formats/stages/line_source.h"

#include <optional>

namespace ninefold::formats {

/// Whether the line opens a table, or has tags that break it into several.
[[nodiscard]] bool hasHtmlLayout(const Line& line);

/// Replaces the next line by the lines that a browser would show. A table is taken to its end,
/// and each row becomes a line with tabs between its cells.
[[nodiscard]] std::optional<ReadError> layOutHtml(LineSource& lines);

} // namespace ninefold::formats
