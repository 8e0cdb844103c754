#pragma once

#include "core/sets.h"

#include <array>
#include <cstdint>
#include <optional>

/// The plain 9x9 board as constants, for code that knows no other: the kernels, the rating, and
/// formats that hold 81 cells. Everything else asks a `Layout`.
namespace ninefold::classic {

inline constexpr int side = 9;
inline constexpr int boxSide = 3;
inline constexpr int cellCount = side * side;

/// One byte a cell, row by row: 0 for a blank, else 1 to 9.
using Bytes = std::array<std::uint8_t, cellCount>;

[[nodiscard]] constexpr int numberOf(Cell cell)
{
    return cell.row() * side + cell.column();
}

[[nodiscard]] constexpr Cell cellAt(int number)
{
    return Cell::at(number / side, number % side);
}

/// For numbers from outside, which may be anything.
[[nodiscard]] constexpr std::optional<Digit> digitFrom(int value)
{
    return value >= 1 && value <= side ? std::optional(Digit(value)) : std::nullopt;
}

inline constexpr DigitSet digits = DigitSet::lowest(side);

inline constexpr CellSet cells = [] {
    CellSet all;
    for (int number = 0; number < cellCount; ++number)
        all.insert(cellAt(number));
    return all;
}();

} // namespace ninefold::classic
