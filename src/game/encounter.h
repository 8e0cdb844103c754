#pragma once

#include "game/game.h"

#include <cstdint>
#include <optional>

namespace ninefold {

/// How the player met a technique in one game. It is kept even when the game is not.
struct Encounter {
    /// Saved games store these numbers.
    enum class Kind : std::uint8_t {
        Hinted = 0,
        /// It was the hardest step of the way on during a long pause.
        PausedOn = 1,
        /// The step of a drill, a refresher or a practice position was made.
        PracticeSolved = 2,
        /// A hint or a wrong move came before that step.
        PracticeMissed = 3,
        ExampleSeen = 4,
        /// The whole puzzle of its lesson.
        PuzzleSolved = 5,
        /// The test of its chapter.
        TestPassed = 6,
    };

    GameId game{};
    Technique technique{};
    Kind kind = Kind::Hinted;
    /// Older databases did not store it.
    std::optional<Day> day{};

    /// It counts once, on whichever days it is noted.
    [[nodiscard]] bool repeats(const Encounter& other) const
    {
        return game == other.game && technique == other.technique && kind == other.kind;
    }
    bool operator==(const Encounter&) const = default;
};

} // namespace ninefold
