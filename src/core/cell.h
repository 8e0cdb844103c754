#pragma once

#include <cassert>
#include <compare>
#include <cstdint>

namespace ninefold {

inline constexpr int boardSide = 9;
inline constexpr int boxSide = 3;

/// One of the 81 places, left to right and top to bottom. Every index counts from 0.
class Cell {
public:
    static constexpr int count = boardSide * boardSide;

    constexpr Cell() = default;

    [[nodiscard]] static constexpr Cell fromIndex(int index) { return Cell(index); }
    [[nodiscard]] static constexpr Cell at(int row, int column)
    {
        assert(column >= 0 && column < boardSide);
        return Cell(row * boardSide + column);
    }

    [[nodiscard]] constexpr int index() const { return m_index; }
    [[nodiscard]] constexpr int row() const { return m_index / boardSide; }
    [[nodiscard]] constexpr int column() const { return m_index % boardSide; }
    [[nodiscard]] constexpr int box() const
    {
        return row() / boxSide * boxSide + column() / boxSide;
    }

    constexpr auto operator<=>(const Cell&) const = default;

private:
    constexpr explicit Cell(int index) : m_index(static_cast<std::uint8_t>(index))
    {
        assert(index >= 0 && index < count);
    }

    std::uint8_t m_index = 0;
};

} // namespace ninefold
