#pragma once

#include "game/statistics.h"

#include <set>
#include <span>

namespace ninefold {

/// The daily puzzles that have been solved. A win counts for the puzzle's own date, whenever and
/// wherever it was played, so a missed day can be made up and no time zone can move a solved one.
class DailyCalendar {
public:
    explicit DailyCalendar(std::span<const Play> plays);

    /// At any level, with or without help.
    [[nodiscard]] bool isSolved(Day day) const { return m_solved.contains(day); }
    [[nodiscard]] Streak streak(Day today) const { return streakOf(m_solved, today); }

private:
    std::set<Day> m_solved;
};

} // namespace ninefold
