#pragma once

#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>

namespace ninefold {

inline constexpr int smallestSide = 4;
inline constexpr int largestSide = 16;

/// A step across a board.
struct Offset {
    int rows = 0;
    int columns = 0;

    constexpr auto operator<=>(const Offset&) const = default;
};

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

    /// Nothing beyond the edge of a board of that side.
    [[nodiscard]] constexpr std::optional<Cell> moved(Offset step, int side) const
    {
        const int toRow = row() + step.rows;
        const int toColumn = column() + step.columns;
        const bool isOnBoard = toRow >= 0 && toRow < side && toColumn >= 0 && toColumn < side;
        return isOnBoard ? std::optional(at(toRow, toColumn)) : std::nullopt;
    }
    [[nodiscard]] constexpr Offset offsetTo(Cell other) const
    {
        return {other.row() - row(), other.column() - column()};
    }

    constexpr auto operator<=>(const Cell&) const = default;

private:
    constexpr explicit Cell(int index) : m_index(static_cast<std::uint8_t>(index))
    {
        assert(index >= 0 && index < capacity);
    }

    std::uint8_t m_index = 0;
};

} // namespace ninefold
