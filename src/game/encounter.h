#pragma once

#include "game/game.h"
#include "logic/technique.h"

#include <cstdint>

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

} // namespace ninefold
