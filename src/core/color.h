#pragma once

#include "core/bit_set.h"

#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>

namespace ninefold {

/// One of the nine colors that a player can paint with, numbered like the keys that choose them.
class Color {
public:
    static constexpr int capacity = 9;

    constexpr Color() = default;
    constexpr explicit Color(int value) : m_index(static_cast<std::uint8_t>(value - 1))
    {
        assert(value >= 1 && value <= capacity);
    }

    [[nodiscard]] static constexpr Color fromIndex(int index) { return Color(index + 1); }
    /// For numbers from outside, which may be anything.
    [[nodiscard]] static constexpr std::optional<Color> tryFrom(int value)
    {
        return value >= 1 && value <= capacity ? std::optional(Color(value)) : std::nullopt;
    }

    [[nodiscard]] constexpr int value() const { return m_index + 1; }
    [[nodiscard]] constexpr int index() const { return m_index; }

    constexpr auto operator<=>(const Color&) const = default;

private:
    std::uint8_t m_index = 0;
};

using ColorSet = BitSet<Color>;

} // namespace ninefold
