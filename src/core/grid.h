#pragma once

#include "core/sets.h"

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace ninefold {

/// 81 cells, each blank or holding a digit. It need not obey the rules.
class Grid {
public:
    /// One byte a cell: 0 for a blank, else 1 to 9. For kernels and bulk input and output.
    using Bytes = std::array<std::uint8_t, Cell::count>;

    constexpr Grid() = default;
    /// No byte may exceed 9.
    constexpr explicit Grid(const Bytes& bytes) : m_bytes(bytes) {}

    [[nodiscard]] constexpr std::optional<Digit> operator[](Cell cell) const
    {
        return Digit::tryFrom(m_bytes[slot(cell)]);
    }
    [[nodiscard]] constexpr bool isBlank(Cell cell) const { return m_bytes[slot(cell)] == 0; }
    /// The cell must not be blank.
    [[nodiscard]] constexpr Digit digitAt(Cell cell) const { return Digit(m_bytes[slot(cell)]); }

    constexpr void set(Cell cell, Digit digit)
    {
        m_bytes[slot(cell)] = static_cast<std::uint8_t>(digit.value());
    }
    constexpr void set(Cell cell, std::optional<Digit> digit)
    {
        m_bytes[slot(cell)] = static_cast<std::uint8_t>(digit ? digit->value() : 0);
    }
    constexpr void clear(Cell cell) { m_bytes[slot(cell)] = 0; }

    [[nodiscard]] CellSet filledCells() const;
    [[nodiscard]] CellSet blankCells() const { return ~filledCells(); }
    [[nodiscard]] CellSet cellsWith(Digit digit) const;
    [[nodiscard]] bool isFull() const { return blankCells().empty(); }

    [[nodiscard]] constexpr const Bytes& bytes() const { return m_bytes; }

    constexpr auto operator<=>(const Grid&) const = default;

private:
    static constexpr std::size_t slot(Cell cell) { return static_cast<std::size_t>(cell.index()); }

    Bytes m_bytes{};
};

} // namespace ninefold
