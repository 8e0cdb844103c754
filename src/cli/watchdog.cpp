#include "cli/watchdog.h"

#include <condition_variable>

namespace ninefold::cli {

Watchdog::Watchdog(std::chrono::milliseconds limit)
    : m_limit(limit), m_thread([this](std::stop_token stop) { stopOverdue(stop); })
{
}

void Watchdog::stopOverdue(std::stop_token stop)
{
    std::condition_variable_any sleeper;
    std::unique_lock lock(m_mutex);
    while (!stop.stop_requested()) {
        // A watch that starts during the sleep is due after it, so nothing needs to end it early.
        const Clock::time_point now = Clock::now();
        Clock::time_point next = now + m_limit;
        for (Alarm& alarm : m_alarms) {
            if (alarm.deadline > now) {
                next = alarm.deadline;
                break;
            }
            alarm.source.request_stop();
        }
        sleeper.wait_until(lock, stop, next, [] { return false; });
    }
}

Watchdog::Watch::Watch(Watchdog& watchdog, const std::stop_token& parent)
    : m_watchdog(watchdog), m_link(parent, [this] { m_source.request_stop(); })
{
    const std::scoped_lock lock(watchdog.m_mutex);
    m_alarm = watchdog.m_alarms.insert(watchdog.m_alarms.end(),
                                       {Clock::now() + watchdog.m_limit, m_source});
}

Watchdog::Watch::~Watch()
{
    const std::scoped_lock lock(m_watchdog.m_mutex);
    m_watchdog.m_alarms.erase(m_alarm);
}

} // namespace ninefold::cli
