#pragma once

#include "gui/make/grid_editor.h"
#include "render/scene.h"

namespace ninefold {

/// The draft as the board shows it for the tool in hand.
[[nodiscard]] Scene sceneOf(const GridEditor& editor);

} // namespace ninefold
