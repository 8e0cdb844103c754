#include "core/shuffle.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace ninefold {
namespace {

/// An order of the nine rows, or columns, that keeps each three of a box together.
std::array<int, classic::side> shuffledLines(Random& random)
{
    std::array<int, classic::boxSide> bands{0, 1, 2};
    random.shuffle(bands);
    std::array<int, classic::side> lines{};
    std::size_t next = 0;
    for (const int band : bands) {
        std::array<int, classic::boxSide> offsets{0, 1, 2};
        random.shuffle(offsets);
        for (const int offset : offsets)
            lines[next++] = band * classic::boxSide + offset;
    }
    return lines;
}

} // namespace

Shuffle::Shuffle(Random& random)
{
    const auto rows = shuffledLines(random);
    const auto columns = shuffledLines(random);
    const bool transposed = random.below(2) == 1;
    for (const Cell cell : classic::cells) {
        const int row = rows[static_cast<std::size_t>(cell.row())];
        const int column = columns[static_cast<std::size_t>(cell.column())];
        const Cell moved = Cell::at(row, column);
        m_cells[cell] = transposed ? Cell::at(moved.column(), moved.row()) : moved;
    }
    std::span labels(m_digits.begin(), classic::side);
    std::ranges::copy(classic::digits, labels.begin());
    random.shuffle(labels);
}

Grid Shuffle::operator()(const Grid& grid) const
{
    Grid shuffled;
    for (const Cell cell : classic::cells) {
        if (const auto digit = grid[cell])
            shuffled.set(m_cells[cell], m_digits[*digit]);
    }
    return shuffled;
}

} // namespace ninefold
