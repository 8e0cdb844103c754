#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

#include <optional>

namespace ninefold::formats {

/// Takes the XML document that begins on the next line, if one does: OpenSudoku, KSudoku, or any
/// other with one-line puzzles in its text or attributes.
[[nodiscard]] std::optional<Finds> takeXml(LineSource& lines);

} // namespace ninefold::formats
