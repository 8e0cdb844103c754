#pragma once

#include "gui/print/booklet_recipe.h"
#include "render/paper/booklet.h"

#include <memory>

namespace ninefold {

/// Puzzles for a new booklet, each made when a page first needs it and then kept, so that the
/// preview, the pages and their solutions agree without making any twice.
class NewPuzzles {
public:
    /// Easiest first. A larger count adds puzzles and changes none.
    [[nodiscard]] PuzzleList list(const BookletRecipe& recipe);

private:
    class Stock;

    std::shared_ptr<Stock> m_stock;
};

} // namespace ninefold
