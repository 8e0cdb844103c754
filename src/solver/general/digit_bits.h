#pragma once

#include "core/sets.h"

#include <array>
#include <bit>
#include <cstdint>

// Quick operations on the bits of sets of digits.

namespace ninefold::general {

/// Eight sets of digits side by side, as bits. Lanes to spare are empty.
using Lanes = std::uint16_t __attribute__((vector_size(16)));

inline constexpr std::size_t laneCount = sizeof(Lanes) / sizeof(std::uint16_t);

/// `size`, by a table: baseline x86-64 has no instruction for it.
[[nodiscard]] inline int countOf(DigitSet digits)
{
    static constexpr auto bitsInByte = [] {
        std::array<std::uint8_t, 256> counts{};
        for (unsigned byte = 0; byte < counts.size(); ++byte)
            counts[byte] = static_cast<std::uint8_t>(std::popcount(byte));
        return counts;
    }();
    return bitsInByte[digits.bits() % 256] + bitsInByte[digits.bits() / 256];
}

/// All ones in each lane that is 0.
[[nodiscard]] inline Lanes whereEmpty(Lanes lanes)
{
    return std::bit_cast<Lanes>(lanes == 0);
}

[[nodiscard]] inline Lanes withoutLowest(Lanes lanes)
{
    return lanes & (lanes - 1);
}

[[nodiscard]] inline DigitSet unionOf(Lanes lanes)
{
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
    std::uint64_t bits = halves[0] | halves[1];
    bits |= bits >> 32U;
    return DigitSet::fromBits(static_cast<unsigned>(bits | bits >> 16U));
}

} // namespace ninefold::general
