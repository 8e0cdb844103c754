#pragma once

#include "core/position.h"

#include <cstdint>
#include <optional>

namespace ninefold {

/// Which cells to tint. The values between these two stand for the digits, and the settings file
/// holds them all.
enum class Filter : std::uint8_t { None = 0, Pairs = Digit::capacity + 1 };

/// Tints the cells where the digit can go.
[[nodiscard]] constexpr Filter filterFor(Digit digit)
{
    return static_cast<Filter>(digit.value());
}

[[nodiscard]] constexpr std::optional<Digit> digitOf(Filter filter)
{
    if (filter == Filter::None || filter == Filter::Pairs)
        return std::nullopt;
    return Digit(static_cast<int>(filter));
}

/// It goes by the candidates that a hint would reason from, so it needs no notes.
[[nodiscard]] CellSet cellsPassing(Filter filter, const Position& position);

} // namespace ninefold
