#pragma once

#include "formats/fpuzzles/clue_reader.h"

namespace ninefold::formats::fpuzzles {

/// Reads a puzzle that has its setter's words or drawings. `object` is the document with its
/// metadata in the fields of f-puzzles, and `keyed` what its keys alone make of it, if anything.
[[nodiscard]] Find readPublishedPuzzle(const QJsonObject& document, QJsonObject object,
                                       const StatedClues& stated,
                                       const std::optional<Position>& keyed);

} // namespace ninefold::formats::fpuzzles
