#pragma once

#include "core/sets.h"
#include "core/table.h"

#include <array>

namespace ninefold {

/// The cell's row, column and box, in that order.
[[nodiscard]] constexpr std::array<House, 3> housesOf(Cell cell)
{
    return {House::rowOf(cell), House::columnOf(cell), House::boxOf(cell)};
}

namespace detail {

inline constexpr Table<House, CellSet> houseCells = [] {
    Table<House, CellSet> table;
    for (const Cell cell : every<Cell>) {
        for (const House house : housesOf(cell))
            table[house].insert(cell);
    }
    return table;
}();

inline constexpr Table<Cell, CellSet> peerCells = [] {
    Table<Cell, CellSet> table;
    for (const Cell cell : every<Cell>) {
        for (const House house : housesOf(cell))
            table[cell] |= houseCells[house];
        table[cell].erase(cell);
    }
    return table;
}();

} // namespace detail

[[nodiscard]] constexpr CellSet cellsOf(House house)
{
    return detail::houseCells[house];
}

/// The 20 other cells that share a house with this one.
[[nodiscard]] constexpr CellSet peersOf(Cell cell)
{
    return detail::peerCells[cell];
}

/// The cells that see every one of `cells`.
[[nodiscard]] constexpr CellSet commonPeersOf(CellSet cells)
{
    CellSet common = CellSet::all();
    for (const Cell cell : cells)
        common &= peersOf(cell);
    return common;
}

} // namespace ninefold
