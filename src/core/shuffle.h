#pragma once

#include "core/grid.h"
#include "core/random.h"

namespace ninefold {

/// A relabelling of the digits with a reordering of bands, stacks, rows and columns, and perhaps
/// a transposition. It changes how a classic puzzle looks, and nothing of its logic.
class Shuffle {
public:
    explicit Shuffle(Random& random);

    [[nodiscard]] Cell operator()(Cell cell) const { return m_cells[cell]; }
    [[nodiscard]] Digit operator()(Digit digit) const { return m_digits[digit]; }
    [[nodiscard]] Grid operator()(const Grid& grid) const;

private:
    Table<Cell, Cell> m_cells;
    Table<Digit, Digit> m_digits;
};

} // namespace ninefold
