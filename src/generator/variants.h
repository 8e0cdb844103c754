#pragma once

#include "generator/generator.h"

namespace ninefold {

/// A solution on a new board of the kind, with its regions and cages. Nothing where this try
/// came to a dead end.
[[nodiscard]] std::optional<Grid> tryRandomBoard(PuzzleKind kind, std::optional<Level> level,
                                                 Random& random);

/// One try at a puzzle of any kind but the classic 9x9. What it gives has one solution, but may
/// miss the level or the number of givens.
[[nodiscard]] std::optional<GeneratedPuzzle> tryVariant(const PuzzleRequest& request,
                                                        std::optional<Level> level, Random& random,
                                                        const std::stop_token& stop);

} // namespace ninefold
