#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

namespace ninefold::formats {

/// Reads JSON, or arrays in source code, from the next line to where its brackets close.
/// The lines are taken only if there is a find that is not doubtful.
[[nodiscard]] Finds takeLiterals(LineSource& lines);

/// Whether the line is source code with an array or a record on it.
[[nodiscard]] bool opensLiteral(const Line& line);
[[nodiscard]] bool startsWithBracket(const Line& line);

} // namespace ninefold::formats
