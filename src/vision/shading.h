#pragma once

#include "vision/roles.h"

#include <optional>

namespace ninefold::vision {

/// Those of `cells` whose paper is that of the model.
[[nodiscard]] CellSet onPaperOf(const SeenGrid& grid, Cell model, CellSet cells);

/// Some programs shade the givens' cells, and write entries just like them. Nothing where the
/// cells of the `printed` digits are not shaded in that way.
[[nodiscard]] std::optional<Roles> rolesByShading(const SeenGrid& grid, CellSet printed);

} // namespace ninefold::vision
