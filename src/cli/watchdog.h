#pragma once

#include <chrono>
#include <functional>
#include <list>
#include <mutex>
#include <stop_token>
#include <thread>

namespace ninefold::cli {

/// Gives any number of tasks the same time limit, with one sleeping thread.
class Watchdog {
public:
    class Watch;

    explicit Watchdog(std::chrono::milliseconds limit);

private:
    using Clock = std::chrono::steady_clock;
    struct Alarm {
        Clock::time_point deadline;
        std::stop_source source;
    };

    void stopOverdue(std::stop_token stop);

    std::chrono::milliseconds m_limit;
    std::mutex m_mutex;
    /// Oldest first, which is also the order of their deadlines.
    std::list<Alarm> m_alarms;
    std::jthread m_thread;
};

/// One task's clock, which runs from construction. It must not outlive its watchdog.
class Watchdog::Watch {
public:
    Watch(Watchdog& watchdog, const std::stop_token& parent);
    ~Watch();
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;

    /// Stopped when the time is up, or when `parent` is.
    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }

private:
    Watchdog& m_watchdog;
    std::stop_source m_source;
    std::stop_callback<std::function<void()>> m_link;
    std::list<Alarm>::iterator m_alarm;
};

} // namespace ninefold::cli
