#pragma once

#include "generator/generator.h"

namespace ninefold {

/// Sets a puzzle of a kind that `isSetByClues`, on the board of `filled`, as a person would: clues
/// first, then the few givens that the level's techniques need, and at last away with what is
/// needless. What it gives has one solution and needs each of its rules, but may be too easy.
[[nodiscard]] std::optional<GeneratedPuzzle> tryToSet(const PuzzleRequest& request,
                                                      const Grid& filled, Symmetry symmetry,
                                                      Random& random, const std::stop_token& stop);

} // namespace ninefold
