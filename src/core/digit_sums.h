#pragma once

#include "core/sets.h"

#include <span>

namespace ninefold {

[[nodiscard]] constexpr int sumOf(DigitSet digits)
{
    int sum = 0;
    for (const Digit digit : digits)
        sum += digit.value();
    return sum;
}

[[nodiscard]] constexpr DigitSet digitsOfAll(std::span<const DigitSet> sets)
{
    DigitSet digits;
    for (const DigitSet set : sets)
        digits |= set;
    return digits;
}

struct SumRange {
    int least = 0;
    int most = 0;
};

/// The sums that `count` different digits up to `side` can make. There must be that many digits.
[[nodiscard]] constexpr SumRange sumsOfDifferent(int count, int side)
{
    const int least = count * (count + 1) / 2;
    return {least, least + count * (side - count)};
}

/// Every set of `count` digits up to `side` that adds up to `sum`, which may be any number.
/// Those with the highest digit come first: 1 and 9, then 2 and 8.
[[nodiscard]] std::span<const DigitSet> digitSetsWith(int count, int sum, int side);

} // namespace ninefold
