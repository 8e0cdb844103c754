#include "game/stopwatch.h"

namespace ninefold {

Duration Stopwatch::lap(Instant now)
{
    constexpr std::chrono::seconds longestGap(4);
    if (!m_lastRead)
        return {};
    const auto gap = std::chrono::floor<Duration>(now - *m_lastRead);
    // Adding the gap, rather than taking `now`, carries the fraction of a millisecond over.
    *m_lastRead += gap;
    return gap > longestGap ? Duration() : gap;
}

} // namespace ninefold
