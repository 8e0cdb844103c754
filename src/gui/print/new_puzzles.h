#pragma once

#include "gui/print/booklet_recipe.h"

#include <memory>

namespace ninefold {

struct PuzzleList;

/// Puzzles for a new booklet, each made when a page first needs it and then kept, so that the
/// preview, the pages and their solutions agree without making any twice.
class NewPuzzles {
public:
    /// A larger count adds puzzles to its kind and level, and so does a further row.
    [[nodiscard]] PuzzleList list(const BookletRecipe& recipe);

private:
    class Stock;

    std::shared_ptr<Stock> m_stock;
};

} // namespace ninefold
