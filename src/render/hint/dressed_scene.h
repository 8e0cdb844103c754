#pragma once

#include "render/scene.h"
#include "text/teaching/frame.h"

namespace ninefold {

/// Whether the frame draws any candidates of its own.
[[nodiscard]] bool showsCandidates(const Frame& frame);

/// The scene as a frame needs it: its shading, flags and line numbers, the candidates that it shows
/// among the player's notes, and no highlights that would compete with them.
[[nodiscard]] Scene dressedFor(Scene scene, const Frame& frame);

} // namespace ninefold
