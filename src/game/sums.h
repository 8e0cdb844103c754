#pragma once

#include "core/position.h"

#include <vector>

/// The arithmetic that a killer's player would otherwise do on paper.
namespace ninefold {

/// Different digits, one for each cell of a cage, that add up to its sum.
struct CageSet {
    DigitSet digits;
    /// It has the digits that stand in the cage, and the others are candidates of its empty cells.
    bool isPossible = false;
};

/// The cage must have a sum.
[[nodiscard]] std::vector<CageSet> setsOf(const Position& position, const Cage& cage);

struct Total {
    int sum = 0;
    /// The empty cells that `sum` lacks.
    int unknownCells = 0;

    bool operator==(const Total&) const = default;
};

/// What the cells add up to, by their digits and by each cage whose empty cells are all among them.
[[nodiscard]] Total totalOf(const Grid& grid, CellSet cells);

} // namespace ninefold
