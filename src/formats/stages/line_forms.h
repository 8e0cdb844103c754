#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

namespace ninefold::formats {

/// The puzzles that stand whole on this line, without their solutions.
[[nodiscard]] Finds findInLine(const Line& line);

/// Why a line on which `findInLine` found nothing is no puzzle, if it looks like an attempt.
[[nodiscard]] std::optional<Find> diagnoseLine(const Line& line);

/// Takes a puzzle that has a line for each cell.
[[nodiscard]] std::optional<Find> takeColumn(LineSource& lines);

/// Takes a one-line puzzle that mail or a terminal has broken into the lines that come next.
[[nodiscard]] Finds takeWrappedLine(LineSource& lines);

} // namespace ninefold::formats
