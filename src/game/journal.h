#pragma once

#include "game/move.h"
#include "logic/technique.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

namespace ninefold {

using Duration = std::chrono::milliseconds;

/// One thing that happened in a game.
struct JournalEntry {
    /// Saved games store these numbers.
    enum class Kind : std::uint8_t { Move = 0, Undo = 1, Redo = 2, HintTaken = 3 };

    Kind kind = Kind::Move;
    /// On the game's clock. Unknown for moves made in release 1.0.
    std::optional<Duration> time;
    /// What the board went through, also for an undo: always to be `applied`. Empty for a hint.
    Move move;
    /// What a hint taught, if it got that far.
    std::optional<Technique> technique;

    bool operator==(const JournalEntry&) const = default;
};

/// It only grows, unlike the undo list. Applied in order to the givens, it gives the board.
using Journal = std::vector<JournalEntry>;

} // namespace ninefold
