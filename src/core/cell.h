#pragma once

#include <cassert>
#include <compare>
#include <cstdint>

namespace ninefold {

inline constexpr int smallestSide = 4;
inline constexpr int largestSide = 16;

/// A place on a board of any size. Cells order left to right and top to bottom, and rows and
/// columns count from 0.
class Cell {
public:
    static constexpr int capacity = largestSide * largestSide;

    constexpr Cell() = default;

    [[nodiscard]] static constexpr Cell fromIndex(int index) { return Cell(index); }
    [[nodiscard]] static constexpr Cell at(int row, int column)
    {
        assert(column >= 0 && column < largestSide);
        return Cell(row * largestSide + column);
    }

    /// For sets and tables. It has gaps on a smaller board: text uses `Layout::numberOf`.
    [[nodiscard]] constexpr int index() const { return m_index; }
    [[nodiscard]] constexpr int row() const { return m_index / largestSide; }
    [[nodiscard]] constexpr int column() const { return m_index % largestSide; }

    constexpr auto operator<=>(const Cell&) const = default;

private:
    constexpr explicit Cell(int index) : m_index(static_cast<std::uint8_t>(index))
    {
        assert(index >= 0 && index < capacity);
    }

    std::uint8_t m_index = 0;
};

} // namespace ninefold
