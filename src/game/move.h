#pragma once

#include "core/position.h"

#include <cstdint>
#include <vector>

namespace ninefold {

/// One undo step. It records the cells as they were and became, so no setting can alter a replay.
struct Move {
    /// Saved games store these numbers.
    enum class Kind : std::uint8_t {
        Edit = 0,
        /// Progress that came with the puzzle.
        Import = 1,
        /// From a hint or a walk-through.
        Advice = 2,
        Restart = 3,
        ShowSolution = 4,
    };

    struct Change {
        Cell cell;
        CellMarks before;
        CellMarks after;

        bool operator==(const Change&) const = default;
    };

    Kind kind = Kind::Edit;
    std::vector<Change> changes;
    /// Drawn where they were absent, and taken off where they were present.
    std::vector<NoteLink> toggledLinks{};
    /// Struck or brought back, in the same way.
    std::vector<StruckSet> toggledSets{};
    std::vector<PenMark> toggledPenMarks{};
    bool togglesBookmark = false;
    bool togglesFinish = false;

    [[nodiscard]] bool isEmpty() const
    {
        return changes.empty() && toggledLinks.empty() && toggledSets.empty()
               && toggledPenMarks.empty() && !togglesBookmark && !togglesFinish;
    }

    bool operator==(const Move&) const = default;
};

/// The two positions are of the same puzzle.
[[nodiscard]] Move moveBetween(const Position& before, const Position& after, Move::Kind kind);

void apply(Position& position, const Move& move);
void revert(Position& position, const Move& move);
[[nodiscard]] Position applied(Position position, const Move& move);

} // namespace ninefold
