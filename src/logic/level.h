#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ninefold {

/// A puzzle has the lowest level whose techniques, with all easier ones, solve it.
enum class Level : std::uint8_t { Easy, Medium, Hard, Expert, Master, Extreme };

inline constexpr std::array allLevels{Level::Easy,   Level::Medium, Level::Hard,
                                      Level::Expert, Level::Master, Level::Extreme};

/// Nothing for the lowest.
[[nodiscard]] constexpr std::optional<Level> levelBelow(Level level)
{
    const auto index = static_cast<std::size_t>(level);
    return index == 0 ? std::nullopt : std::optional(allLevels[index - 1]);
}

/// The keyword of the command line, the service and saved games. Never translated.
[[nodiscard]] constexpr std::string_view idOf(Level level)
{
    constexpr std::array<std::string_view, allLevels.size()> ids{"easy",   "medium", "hard",
                                                                 "expert", "master", "extreme"};
    return ids[static_cast<std::size_t>(level)];
}

[[nodiscard]] constexpr std::optional<Level> levelFromId(std::string_view id)
{
    for (const Level level : allLevels) {
        if (idOf(level) == id)
            return level;
    }
    return std::nullopt;
}

} // namespace ninefold
