#pragma once

#include "core/geometry.h"

#include <array>

namespace ninefold::finders {

[[nodiscard]] constexpr HouseSet housesOfKind(HouseKind kind)
{
    HouseSet houses;
    for (int ordinal = 0; ordinal < boardSide; ++ordinal)
        houses.insert({kind, ordinal});
    return houses;
}

inline constexpr HouseSet rows = housesOfKind(HouseKind::Row);
inline constexpr HouseSet columns = housesOfKind(HouseKind::Column);
inline constexpr HouseSet boxes = housesOfKind(HouseKind::Box);
inline constexpr HouseSet lines = rows | columns;

/// People spot a pattern in a box sooner than in a line.
inline constexpr std::array<House, House::count> boxesFirst = [] {
    std::array<House, House::count> order;
    auto next = order.begin();
    for (const HouseSet houses : {boxes, lines}) {
        for (const House house : houses)
            *next++ = house;
    }
    return order;
}();

inline constexpr Table<Cell, HouseSet> housesByCell = [] {
    Table<Cell, HouseSet> table;
    for (const Cell cell : every<Cell>) {
        for (const House house : housesOf(cell))
            table[cell].insert(house);
    }
    return table;
}();

/// The houses that hold all the cells.
[[nodiscard]] constexpr HouseSet housesAround(CellSet cells)
{
    HouseSet houses = HouseSet::all();
    for (const Cell cell : cells)
        houses &= housesByCell[cell];
    return houses;
}

/// The houses that hold any of the cells.
[[nodiscard]] constexpr HouseSet housesTouching(CellSet cells)
{
    HouseSet houses;
    for (const Cell cell : cells)
        houses |= housesByCell[cell];
    return houses;
}

/// A house that holds all the cells, a line if there is one. There must be such a house.
[[nodiscard]] constexpr House houseAround(CellSet cells)
{
    return housesAround(cells).first();
}

[[nodiscard]] constexpr CellSet cellsOfAll(HouseSet houses)
{
    CellSet cells;
    for (const House house : houses)
        cells |= cellsOf(house);
    return cells;
}

/// The cells that see any of `cells`.
[[nodiscard]] constexpr CellSet peersOfAny(CellSet cells)
{
    CellSet peers;
    for (const Cell cell : cells)
        peers |= peersOf(cell);
    return peers;
}

template <typename Set>
[[nodiscard]] constexpr bool isPair(Set set)
{
    return set.withoutFirst().isSingle();
}

} // namespace ninefold::finders
