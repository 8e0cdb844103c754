#pragma once

#include "core/layout_plan.h"
#include "render/art/artwork.h"

namespace ninefold {

/// The parts of cells that the clues of some rules are drawn in, which notes must allow for.
struct Crowding {
    bool top = false;
    bool edges = false;
    bool middle = false;
    /// By a ring or a disc, which a hint's own marks must not look like.
    bool hasCircles = false;
};

/// The clues must have their shapes and be sorted, as those of a layout are.
[[nodiscard]] Artwork artworkOf(const LayoutPlan& plan);
/// False for a rule such as anti-knight, which only words can tell.
[[nodiscard]] bool isDrawn(ClueKind kind);
[[nodiscard]] Crowding crowdingOf(PuzzleKind kind);

} // namespace ninefold
