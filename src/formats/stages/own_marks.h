#pragma once

#include "core/position.h"

namespace ninefold::formats {

struct Node;

/// Reads the `marks` that Ninefold writes in JSON. False if they are damaged.
[[nodiscard]] bool addMarks(Position& position, const Node& list);

} // namespace ninefold::formats
