#pragma once

#include "core/cell.h"

#include <compare>
#include <cstdint>

namespace ninefold {

enum class HouseKind : std::uint8_t { Row, Column, Box };

/// A row, column or box: nine cells that hold each digit once.
class House {
public:
    static constexpr int count = 3 * boardSide;

    constexpr House() = default;
    constexpr House(HouseKind kind, int ordinal)
        : House(static_cast<int>(kind) * boardSide + ordinal)
    {
    }

    [[nodiscard]] static constexpr House fromIndex(int index) { return House(index); }
    [[nodiscard]] static constexpr House rowOf(Cell cell) { return {HouseKind::Row, cell.row()}; }
    [[nodiscard]] static constexpr House columnOf(Cell cell)
    {
        return {HouseKind::Column, cell.column()};
    }
    [[nodiscard]] static constexpr House boxOf(Cell cell) { return {HouseKind::Box, cell.box()}; }

    /// Rows come first, then columns, then boxes.
    [[nodiscard]] constexpr int index() const { return m_index; }
    [[nodiscard]] constexpr HouseKind kind() const
    {
        return static_cast<HouseKind>(m_index / boardSide);
    }
    /// Which of its kind, from 0.
    [[nodiscard]] constexpr int ordinal() const { return m_index % boardSide; }

    constexpr auto operator<=>(const House&) const = default;

private:
    constexpr explicit House(int index) : m_index(static_cast<std::uint8_t>(index))
    {
        assert(index >= 0 && index < count);
    }

    std::uint8_t m_index = 0;
};

} // namespace ninefold
