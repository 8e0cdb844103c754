#pragma once

#include "core/position.h"
#include "text/teaching/frame.h"

namespace ninefold {

/// A technique's worked example, with its frames in reading order.
struct WorkedExample {
    Position position;
    std::vector<Frame> frames;

    [[nodiscard]] static WorkedExample of(Technique technique);
};

} // namespace ninefold
