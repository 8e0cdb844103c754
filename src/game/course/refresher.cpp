#include "game/course/refresher.h"

#include <algorithm>

namespace ninefold {

using std::chrono::days;

double Refresher::lateness(Day today) const
{
    return std::chrono::duration<double>(today - m_due) / m_interval;
}

void Refresher::pass(Day day)
{
    if (day < m_due)
        return;
    // What outlasted a long absence needs no reminder soon after.
    const days remembered = m_followsSetback ? m_interval : std::max(m_interval, day - m_since);
    restart(day, std::min(2 * remembered, longestInterval));
}

void Refresher::miss(Day day)
{
    // Several slips in one sitting are one.
    if (day > m_since || day >= m_due)
        restart(day, std::max(m_interval / 3, days(1)));
}

void Refresher::setBack(Day day)
{
    if (day < m_since)
        return;
    m_due = std::min(m_due, m_lastTaken == day ? day + days(1) : day);
    m_interval = std::min(m_interval, afterLesson);
    m_followsSetback = true;
}

void Refresher::restart(Day day, days interval)
{
    if (day >= m_due)
        m_lastTaken = day;
    m_since = day;
    m_interval = interval;
    m_due = day + interval;
    m_followsSetback = false;
}

} // namespace ninefold
