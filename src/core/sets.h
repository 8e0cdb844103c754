#pragma once

#include "core/bit_set.h"
#include "core/cell.h"
#include "core/digit.h"
#include "core/house.h"

#include <algorithm>

namespace ninefold {

using DigitSet = BitSet<Digit>;
using CellSet = BitSet<Cell>;
using HouseSet = BitSet<House>;

/// The houses of that kind on the largest board. `Layout::houses` narrows them down.
[[nodiscard]] constexpr HouseSet housesOfKind(HouseKind kind)
{
    HouseSet houses;
    for (int index = 0; index < House::capacity; ++index)
        houses.assign(House::fromIndex(index), House::fromIndex(index).kind() == kind);
    return houses;
}

inline constexpr HouseSet allRows = housesOfKind(HouseKind::Row);
inline constexpr HouseSet allColumns = housesOfKind(HouseKind::Column);
inline constexpr HouseSet allLines = allRows | allColumns;
inline constexpr HouseSet allBoxes = housesOfKind(HouseKind::Box);
inline constexpr HouseSet allExtraHouses = housesOfKind(HouseKind::Extra);

/// The digits from `least` to `most`, which may be any numbers.
[[nodiscard]] constexpr DigitSet digitsFrom(int least, int most)
{
    return DigitSet::lowest(std::clamp(most, 0, Digit::capacity))
           - DigitSet::lowest(std::clamp(least - 1, 0, Digit::capacity));
}

} // namespace ninefold
