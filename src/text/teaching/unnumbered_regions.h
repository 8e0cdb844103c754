#pragma once

#include "text/teaching/frame.h"

namespace ninefold {

/// A jigsaw shows no numbers on its regions, so a card points at those that its text numbers: "the
/// shaded region", or else "the region of r3c5". What is spoken keeps the numbers.
[[nodiscard]] Frame pointingAtRegions(Frame frame, const Layout& layout);

} // namespace ninefold
