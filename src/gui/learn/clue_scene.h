#pragma once

#include "render/scene.h"

namespace ninefold {

struct WorkedExample;

/// The clues that an example reasons about, alone on their board and filled in, so that a small
/// picture shows their rule. Nothing if they lie on no cell.
[[nodiscard]] std::optional<Scene> clueSceneOf(const WorkedExample& example);

} // namespace ninefold
