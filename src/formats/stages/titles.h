#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

#include <QString>

namespace ninefold::formats {

/// What a one-line puzzle's line says besides: an id, a name, a rating.
[[nodiscard]] QString titleBesidePuzzle(const Line& line);

/// The title that a line of text or a comment gives to the puzzle below. A sentence gives none.
[[nodiscard]] QString titleOfHeading(const Line& line);

/// Whether text ends or is built as a sentence or a `name: value` pair is.
[[nodiscard]] bool isProse(QStringView text);

/// What a heading, a key or the name of a variable says of the grid that follows.
[[nodiscard]] Role roleOf(const QString& label);

} // namespace ninefold::formats
