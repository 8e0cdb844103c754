#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

#include <optional>

namespace ninefold::formats {

/// Takes the next line if it holds a puzzle in the code of a site or a program, and the lines into
/// which the code was wrapped. Links that spell out 81 cells are left to `findInLine`.
[[nodiscard]] std::optional<Find> takeCode(LineSource& lines);
/// The same for a line that stands alone. A link's escapes are decoded in place.
[[nodiscard]] std::optional<Find> findCode(Line& line);

/// Why a link or code in which nothing was found is no puzzle.
[[nodiscard]] std::optional<ReadError> diagnoseLink(const Line& line);

} // namespace ninefold::formats
