#pragma once

#include "render/board_geometry.h"
#include "render/scene.h"
#include "render/theme.h"
#include "text/teaching/frame.h"

class QPainter;

namespace ninefold {

/// Paints a frame's outlines, links and marks over a board that shows `scene`, the dressed scene.
/// Links cross cells, so repaint the whole board when the frame changes.
void paintFrame(QPainter& painter, const Frame& frame, const Scene& scene,
                const BoardGeometry& geometry, const Theme& theme);

} // namespace ninefold
