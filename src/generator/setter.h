#pragma once

#include "generator/generator.h"

namespace ninefold {

/// Sets a puzzle of a kind that `isSetByClues`, on the board of `filled`, as a person would. It
/// lays out clues, adds the few givens that the level's techniques need, and drops what is
/// needless. The puzzle has one solution and needs each of its rules, but may be too easy.
[[nodiscard]] std::optional<GeneratedPuzzle> tryToSet(const PuzzleRequest& request,
                                                      const Grid& filled, Symmetry symmetry,
                                                      Random& random, const std::stop_token& stop);

} // namespace ninefold
