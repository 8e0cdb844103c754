#pragma once

#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>

namespace ninefold {

/// One of 1 to 9. A blank is an empty `std::optional<Digit>`.
class Digit {
public:
    static constexpr int count = 9;

    constexpr Digit() = default;
    constexpr explicit Digit(int value) : m_index(static_cast<std::uint8_t>(value - 1))
    {
        assert(value >= 1 && value <= count);
    }

    [[nodiscard]] static constexpr Digit fromIndex(int index) { return Digit(index + 1); }

    /// For numbers from outside, which may be anything.
    [[nodiscard]] static constexpr std::optional<Digit> tryFrom(int value)
    {
        return value >= 1 && value <= count ? std::optional(Digit(value)) : std::nullopt;
    }

    [[nodiscard]] constexpr int value() const { return m_index + 1; }
    [[nodiscard]] constexpr int index() const { return m_index; }
    [[nodiscard]] constexpr char symbol() const { return static_cast<char>('1' + m_index); }

    constexpr auto operator<=>(const Digit&) const = default;

private:
    std::uint8_t m_index = 0;
};

} // namespace ninefold
