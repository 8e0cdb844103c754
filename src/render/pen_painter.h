#pragma once

#include "render/board_geometry.h"
#include "render/scene.h"
#include "render/theme.h"

class QPainter;

namespace ninefold {

/// Paints over all that the cells show, but only faintly where a digit or a note is written.
/// Where several colors are in use, a dot on each mark repeats what its hue says.
void paintPenMarks(QPainter& painter, const Scene& scene, const BoardGeometry& geometry,
                   const Theme& theme);

} // namespace ninefold
