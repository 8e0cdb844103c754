#pragma once

#include "formats/stages/find.h"

class QXmlStreamReader;

namespace ninefold::formats {

/// Reads a saved game of KSudoku, from inside its root element to that element's end.
[[nodiscard]] PositionResult readKSudoku(QXmlStreamReader& xml);

} // namespace ninefold::formats
