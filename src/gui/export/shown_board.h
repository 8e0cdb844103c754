#pragma once

#include "formats/puzzle.h"
#include "render/scene.h"
#include "text/teaching/frame.h"

class QImage;

namespace ninefold {

/// The board in front, as Copy As and Export take it.
struct ShownBoard {
    Puzzle puzzle;
    Scene scene{puzzle.position()};
    /// A hint's drawing.
    std::optional<Frame> frame{};

    /// All that is on the board but the cursor. It is always light, since it goes into other
    /// people's pages and chats.
    [[nodiscard]] QImage image() const;
};

} // namespace ninefold
