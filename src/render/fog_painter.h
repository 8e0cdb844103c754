#pragma once

#include "render/board_geometry.h"
#include "render/theme.h"

class QPainter;

namespace ninefold {

/// A mist through which the cells' fills show. It hides nothing: what lies under it is left out.
void paintFog(QPainter& painter, const Layout& layout, const BoardGeometry& geometry,
              const Theme& theme);

} // namespace ninefold
