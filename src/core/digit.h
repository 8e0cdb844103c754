#pragma once

#include <cassert>
#include <compare>
#include <cstdint>

namespace ninefold {

/// One of 1 to 16. A blank is an empty `std::optional<Digit>`. Numbers from outside go through
/// `Layout::digitFrom`, since the board decides how many digits there are.
class Digit {
public:
    static constexpr int capacity = 16;

    constexpr Digit() = default;
    constexpr explicit Digit(int value) : m_index(static_cast<std::uint8_t>(value - 1))
    {
        assert(value >= 1 && value <= capacity);
    }

    [[nodiscard]] static constexpr Digit fromIndex(int index) { return Digit(index + 1); }

    [[nodiscard]] constexpr int value() const { return m_index + 1; }
    [[nodiscard]] constexpr int index() const { return m_index; }
    /// `1` to `9`, then `A` to `G`.
    [[nodiscard]] constexpr char symbol() const
    {
        return static_cast<char>(value() < 10 ? '0' + value() : 'A' + value() - 10);
    }

    constexpr auto operator<=>(const Digit&) const = default;

private:
    std::uint8_t m_index = 0;
};

} // namespace ninefold
