#pragma once

#include "formats/stages/find.h"

namespace ninefold::formats {

/// A game ID of Solo, from Simon Tatham's puzzles: `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`.
[[nodiscard]] Find readSoloId(const QString& id);

} // namespace ninefold::formats
