#pragma once

#include "core/random.h"
#include "render/paper/booklet.h"

#include <array>
#include <memory>

namespace ninefold {

/// How many puzzles of each level, in the order of `allLevels`.
using LevelCounts = std::array<int, allLevels.size()>;

inline constexpr int mostOfOneLevel = 9999;

/// Puzzles for a new booklet, each made when a page first needs it and then kept, so that the
/// preview, the pages and their solutions agree without making any twice.
class NewPuzzles {
public:
    explicit NewPuzzles(Seed seed);

    /// Easiest first. A larger count adds puzzles and changes none.
    [[nodiscard]] PuzzleList list(const LevelCounts& counts) const;

private:
    class Stock;

    std::shared_ptr<Stock> m_stock;
};

} // namespace ninefold
