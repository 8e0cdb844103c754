#pragma once

#include "game/move.h"
#include "logic/technique.h"

#include <chrono>
#include <cstddef>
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
    /// On the game's clock. Unknown in a journal that was rebuilt from the moves alone.
    std::optional<Duration> time;
    /// What the board went through, also for an undo: always to be `applied`. Empty for a hint.
    Move move;
    /// What a hint taught, if it got that far.
    std::optional<Technique> technique;

    bool operator==(const JournalEntry&) const = default;
};

/// It only grows, unlike the undo list. Applied in order to the givens, it gives the board.
using Journal = std::vector<JournalEntry>;

/// A game as it was played. Step 0 is the givens, and each later step is one change to the board,
/// undos included.
class Recording {
public:
    Recording(const Grid& givens, const Journal& journal);

    [[nodiscard]] const Grid& givens() const { return m_givens; }
    [[nodiscard]] std::size_t lastStep() const { return m_changes.size(); }
    [[nodiscard]] Position positionAt(std::size_t step) const;
    /// What led to a step, which must not be 0.
    [[nodiscard]] const JournalEntry& changeTo(std::size_t step) const
    {
        return m_changes.at(step - 1).entry;
    }
    /// Whether a hint was opened between the step before and this one.
    [[nodiscard]] bool followsHint(std::size_t step) const
    {
        return m_changes.at(step - 1).followsHint;
    }
    /// Unknown where the step has no time, and for the start where the first step has none.
    [[nodiscard]] std::optional<Duration> timeAt(std::size_t step) const;

private:
    struct Change {
        JournalEntry entry;
        bool followsHint = false;
    };

    Grid m_givens;
    std::vector<Change> m_changes;
};

} // namespace ninefold
