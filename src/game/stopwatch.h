#pragma once

#include "game/game.h"

#include <chrono>
#include <optional>

namespace ninefold {

/// Counts playing time. It reads a steady clock, so setting the system's time does nothing, and
/// it is advanced about once a second, so a long gap means that the machine was asleep.
class Stopwatch {
public:
    using Instant = std::chrono::steady_clock::time_point;

    void start(Instant now) { m_lastRead = now; }
    void stop() { m_lastRead.reset(); }
    [[nodiscard]] bool isRunning() const { return m_lastRead.has_value(); }

    /// The time played since the last call, or since the start.
    [[nodiscard]] Duration lap(Instant now);

private:
    std::optional<Instant> m_lastRead;
};

} // namespace ninefold
