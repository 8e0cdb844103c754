#include "core/grid.h"

#include <algorithm>
#include <cstring>

namespace ninefold {

Grid::Grid(const classic::Bytes& bytes)
{
    for (int row = 0; row < classic::side; ++row)
        std::memcpy(&m_values[Cell::at(row, 0)], &bytes[row * classic::side], classic::side);
}

Grid Grid::on(SharedLayout layout) const
{
    assert(layout->side() == m_layout->side());
    Grid moved(std::move(layout));
    moved.m_values = m_values;
    return moved;
}

classic::Bytes Grid::bytes() const
{
    assert(m_layout->side() == classic::side);
    classic::Bytes bytes;
    for (int row = 0; row < classic::side; ++row)
        std::memcpy(&bytes[row * classic::side], &m_values[Cell::at(row, 0)], classic::side);
    return bytes;
}

std::strong_ordering Grid::operator<=>(const Grid& other) const
{
    const auto byDigits = std::lexicographical_compare_three_way(
        m_values.begin(), m_values.end(), other.m_values.begin(), other.m_values.end());
    if (byDigits != 0 || m_layout == other.m_layout)
        return byDigits;
    return m_layout->plan() <=> other.m_layout->plan();
}

CellSet Grid::cellsWithValue(int value) const
{
    CellSet::Words words{};
    for (int row = 0; row < m_layout->rowCount(); ++row) {
        CellSet::Word bits = 0;
        for (int column = 0; column < m_layout->columnCount(); ++column)
            bits |= CellSet::Word{m_values[Cell::at(row, column)] == value} << column;
        const auto start = static_cast<std::size_t>(Cell::at(row, 0).index());
        words[start / CellSet::wordBits] |= bits << start % CellSet::wordBits;
    }
    return CellSet::fromWords(words);
}

Grid without(Grid grid, CellSet cells)
{
    for (const Cell cell : cells)
        grid.clear(cell);
    return grid;
}

} // namespace ninefold
