#pragma once

#include <array>
#include <chrono>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ninefold {

/// Which of a day's puzzles is meant. The number goes into the puzzle's seed, so it never changes.
enum class DailySlot : std::uint8_t {
    Easy = 0,
    Medium = 1,
    Hard = 2,
    Expert = 3,
    Master = 4,
    Extreme = 5,
    Killer = 6,
    /// Its kind changes by weekday.
    Variant = 7,
};

/// In the order in which they are offered.
inline constexpr std::array allDailySlots{DailySlot::Easy,   DailySlot::Medium,  DailySlot::Hard,
                                          DailySlot::Killer, DailySlot::Variant, DailySlot::Expert,
                                          DailySlot::Master, DailySlot::Extreme};

/// The keyword of saved games. A classic slot has that of its level.
[[nodiscard]] constexpr std::string_view idOf(DailySlot slot)
{
    constexpr std::array<std::string_view, allDailySlots.size()> ids{
        "easy", "medium", "hard", "expert", "master", "extreme", "killer", "variant"};
    return ids[static_cast<std::size_t>(slot)];
}

/// Names one daily puzzle.
struct Daily {
    std::chrono::sys_days day;
    DailySlot slot = DailySlot::Easy;

    auto operator<=>(const Daily&) const = default;
};

} // namespace ninefold
