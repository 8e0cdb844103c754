#pragma once

#include "game/game.h"

#include <cstdint>
#include <optional>
#include <span>

/// What a player has practiced, and what to learn next. Encounters come oldest first.
namespace ninefold {

/// How the player met a technique in one game. It is kept even when the game is not.
struct Encounter {
    /// Saved games store these numbers.
    enum class Kind : std::uint8_t {
        Hinted = 0,
        /// It was the easiest step during a long pause.
        PausedOn = 1,
        PracticeSolved = 2,
        PracticeMissed = 3,
    };

    GameId game{};
    Technique technique{};
    Kind kind = Kind::Hinted;

    bool operator==(const Encounter&) const = default;
};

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
