#pragma once

#include "vision/sighting.h"

#include <span>

namespace ninefold::vision {

inline constexpr int inputSide = 32;
using NetworkInput = std::span<const float, static_cast<std::size_t>(inputSide) * inputSide>;

/// Runs the network that tests/vision/training trains. It tells the odds, the height and the
/// offset, with lengths as fractions of the input.
[[nodiscard]] CellSighting classify(NetworkInput pixels);

} // namespace ninefold::vision
