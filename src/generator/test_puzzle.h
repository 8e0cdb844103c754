#pragma once

#include "generator/generator.h"

#include <span>

namespace ninefold {

/// A puzzle as the window deals them, which the `known` techniques finish, but not without the
/// `tested` ones among them. It takes several of those where that is quick to find, and has the
/// level of the last. Nothing if the search was stopped.
[[nodiscard]] std::optional<Grid> testPuzzle(PuzzleKind kind, std::span<const Technique> tested,
                                             TechniqueSet known, Seed seed,
                                             const std::stop_token& stop = {});

} // namespace ninefold
