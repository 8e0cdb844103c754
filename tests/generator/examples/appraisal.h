#pragma once

#include "core/position.h"
#include "logic/technique.h"

#include <compare>
#include <limits>

namespace ninefold::examples {

/// How far a puzzle is from being a good example of a technique. Lower is better.
struct Cost {
    /// What keeps the technique from being the next step, on the board where least does.
    int obstacles = std::numeric_limits<int>::max();
    /// The rest of the puzzle needs a harder technique.
    bool isOutdone = false;
    int clutter = 0;

    [[nodiscard]] bool isExample() const { return obstacles == 0 && !isOutdone; }
    auto operator<=>(const Cost&) const = default;
};

struct Appraisal {
    Cost cost;
    /// The puzzle; where there are no obstacles, played until the technique is the next step.
    Position position;
};

[[nodiscard]] Appraisal appraise(const Grid& puzzle, Technique technique);

} // namespace ninefold::examples
