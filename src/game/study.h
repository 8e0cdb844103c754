#pragma once

#include "game/encounter.h"

#include <cstdint>
#include <optional>
#include <span>

/// What a player has practiced, and what to learn next. Encounters come oldest first.
namespace ninefold {

/// How a player stands with one technique.
struct Standing {
    static constexpr int drillsToLearn = 5;

    /// Practice positions that were answered or hinted.
    int tried = 0;
    /// Those solved with no hint and no wrong move.
    int solved = 0;

    // Games in which it held the player up, since the last of those.
    int hints = 0;
    int pauses = 0;
    int misses = 0;

    [[nodiscard]] bool isLearned() const { return solved >= drillsToLearn; }
    [[nodiscard]] int setbacks() const { return hints + pauses + misses; }
    bool operator==(const Standing&) const = default;
};

[[nodiscard]] Standing standingWith(Technique technique, std::span<const Encounter> encounters);

/// Among the techniques that are not learned, the one with the most setbacks, and of several the
/// easiest. Without any setback, the one that was practiced last; or the first classic one beyond
/// all that are learned; or else the first that was passed over. Nothing once all are learned.
[[nodiscard]] std::optional<Technique> suggestedTechnique(std::span<const Encounter> encounters);

} // namespace ninefold
