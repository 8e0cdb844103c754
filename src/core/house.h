#pragma once

#include "core/cell.h"

#include <array>
#include <cstddef>

namespace ninefold {

enum class HouseKind : std::uint8_t {
    Row,
    Column,
    /// A jigsaw's regions count as boxes.
    Box,
    /// 0 falls from the top left corner, and 1 rises from the bottom left.
    Diagonal,
    /// A window, a disjoint group or an extra region. `Layout::clueOf` says which.
    Extra,
};

/// A cell may lie in a row, a column, a box, both diagonals and one more house.
inline constexpr int mostHousesOfCell = 6;

/// The name of a group of cells that holds each digit once. A `Layout` knows its cells.
class House {
public:
    static constexpr int capacity = 64;

    constexpr House() = default;
    constexpr House(HouseKind kind, int ordinal) : House(firstIndexOf(kind) + ordinal) {}

    [[nodiscard]] static constexpr House fromIndex(int index) { return House(index); }
    [[nodiscard]] static constexpr House rowOf(Cell cell) { return {HouseKind::Row, cell.row()}; }
    [[nodiscard]] static constexpr House columnOf(Cell cell)
    {
        return {HouseKind::Column, cell.column()};
    }

    /// Houses order by kind, then by ordinal.
    [[nodiscard]] constexpr int index() const { return m_index; }
    [[nodiscard]] constexpr HouseKind kind() const
    {
        return m_index < firstIndexOf(HouseKind::Extra)
                   ? static_cast<HouseKind>(m_index / largestSide)
                   : HouseKind::Extra;
    }
    /// Which of its kind, from 0.
    [[nodiscard]] constexpr int ordinal() const { return m_index - firstIndexOf(kind()); }

    constexpr auto operator<=>(const House&) const = default;

private:
    constexpr explicit House(int index) : m_index(static_cast<std::uint8_t>(index))
    {
        assert(index >= 0 && index < capacity);
    }

    /// Packed, so that a set of houses is one word.
    static constexpr int firstIndexOf(HouseKind kind)
    {
        return firstIndexes[static_cast<std::size_t>(kind)];
    }
    static constexpr std::array firstIndexes{0, 16, 32, 48, 50};

    std::uint8_t m_index = 0;
};

} // namespace ninefold
