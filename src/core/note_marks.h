#pragma once

#include "core/candidate.h"
#include "core/color.h"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace ninefold {

/// The colors of one cell's candidates. Four bits each, since every position has 256 of these.
class NoteColors {
public:
    [[nodiscard]] constexpr std::optional<Color> operator[](Digit digit) const
    {
        return Color::tryFrom(static_cast<int>((m_bits >> shiftOf(digit)) & mask));
    }
    constexpr void set(Digit digit, std::optional<Color> color)
    {
        m_bits &= ~(mask << shiftOf(digit));
        m_bits |= static_cast<std::uint64_t>(color ? color->value() : 0) << shiftOf(digit);
    }
    [[nodiscard]] constexpr bool empty() const { return m_bits == 0; }

    constexpr bool operator==(const NoteColors&) const = default;

private:
    static constexpr std::uint64_t mask = 0xf;
    static constexpr int shiftOf(Digit digit) { return 4 * digit.index(); }

    std::uint64_t m_bits = 0;
};

/// A line that the player drew between two candidates. It has no direction.
struct NoteLink {
    /// Strong says that at least one end is true, and weak that at most one is.
    enum class Strength : std::uint8_t { Strong, Weak };

    Candidate first;
    /// Comes after `first`, so that a link has one spelling.
    Candidate second;
    Strength strength = Strength::Strong;

    [[nodiscard]] static constexpr NoteLink between(Candidate one, Candidate other,
                                                    Strength strength)
    {
        return {std::min(one, other), std::max(one, other), strength};
    }

    constexpr auto operator<=>(const NoteLink&) const = default;
};

} // namespace ninefold
