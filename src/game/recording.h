#pragma once

#include "game/game.h"

#include <cstddef>
#include <optional>

namespace ninefold {

/// A game as it was played. Step 0 is the givens, and each later step is one change to the board,
/// undos included.
class Recording {
public:
    explicit Recording(const Game& game);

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
    /// Unknown for moves made in release 1.0, and for the start of such a game.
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
