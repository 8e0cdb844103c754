#pragma once

#include "core/position.h"
#include "text/teaching/frame.h"

namespace ninefold {

/// A technique's worked example, with its frames in reading order.
struct WorkedExample {
    Position position;
    std::vector<Frame> frames;
    /// The cells that get a digit, or else those that lose a candidate.
    CellSet decided;

    /// The hardest ones take too long for the window's thread.
    [[nodiscard]] static WorkedExample of(Technique technique);
};

} // namespace ninefold
