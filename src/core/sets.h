#pragma once

#include "core/bit_set.h"
#include "core/cell.h"
#include "core/digit.h"
#include "core/house.h"

namespace ninefold {

using DigitSet = BitSet<Digit>;
using CellSet = BitSet<Cell>;
using HouseSet = BitSet<House>;

} // namespace ninefold
