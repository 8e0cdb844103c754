#pragma once

#include <cassert>
#include <compare>
#include <cstdint>

namespace ninefold {

/// Where a board starts to count when it shows its digits: 16 of them are 1 to G, or 0 to F.
enum class Symbols : std::uint8_t { FromOne, FromZero };

/// The value of the digit whose symbol stands for that number.
[[nodiscard]] constexpr int valueOfNumber(int number, Symbols symbols)
{
    return symbols == Symbols::FromZero ? number + 1 : number;
}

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
    /// The number that its symbol stands for.
    [[nodiscard]] constexpr int number(Symbols symbols) const
    {
        return symbols == Symbols::FromZero ? index() : value();
    }
    /// A numeral, or after 9 a letter from `A`. Files and commands always count from one.
    [[nodiscard]] constexpr char symbol(Symbols symbols = Symbols::FromOne) const
    {
        return "0123456789ABCDEFG"[number(symbols)];
    }

    constexpr auto operator<=>(const Digit&) const = default;

private:
    std::uint8_t m_index = 0;
};

} // namespace ninefold
