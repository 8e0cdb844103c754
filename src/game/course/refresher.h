#pragma once

#include "game/game.h"

#include <chrono>
#include <optional>

namespace ninefold {

/// When a learned technique comes back. Each answer in time lengthens the wait for the next.
class Refresher {
public:
    static constexpr std::chrono::days afterLesson{3};
    /// Whoever passes a test has known its techniques for a while.
    static constexpr std::chrono::days afterTest{14};
    static constexpr std::chrono::days longestInterval{365};

    Refresher(Day learned, std::chrono::days interval)
        : m_since(learned), m_interval(interval), m_due(learned + interval)
    {
    }

    [[nodiscard]] Day due() const { return m_due; }
    /// It was brought forward, because the technique held the player up in a game.
    [[nodiscard]] bool followsSetback() const { return m_followsSetback; }
    /// The last day on which it was due, and was answered.
    [[nodiscard]] std::optional<Day> lastTaken() const { return m_lastTaken; }
    /// How many of its intervals have passed since it became due.
    [[nodiscard]] double lateness(Day today) const;

    /// A position was solved with no hint or wrong move. Before its time, that changes nothing.
    void pass(Day day);
    void miss(Day day);
    void setBack(Day day);

    bool operator==(const Refresher&) const = default;

private:
    void restart(Day day, std::chrono::days interval);

    Day m_since;
    std::chrono::days m_interval;
    Day m_due;
    std::optional<Day> m_lastTaken;
    bool m_followsSetback = false;
};

} // namespace ninefold
