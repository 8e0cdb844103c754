#pragma once

#include "service/watchdog.h"

#include <deque>
#include <memory>
#include <vector>

namespace ninefold::service {

/// Threads for slow requests, with a bound on how many there are and how long each may take.
class WorkQueue {
public:
    using Job = std::function<void(std::stop_token)>;

    /// `capacity` jobs may wait, beyond those that run. Waiting counts toward `timeLimit`.
    WorkQueue(std::size_t threads, std::size_t capacity, std::chrono::milliseconds timeLimit);
    ~WorkQueue();

    /// False if there is no room. A job that is taken always runs, if only with a stopped token.
    [[nodiscard]] bool trySubmit(Job job);

    /// Stops every job, waits for them, and takes no more.
    void close();

private:
    struct Entry {
        Job job;
        std::unique_ptr<Watchdog::Watch> watch;
    };

    void work();

    Watchdog m_watchdog;
    std::stop_source m_closing;
    std::mutex m_mutex;
    std::condition_variable_any m_hasWork;
    std::deque<Entry> m_waiting;
    std::size_t m_room;
    std::vector<std::jthread> m_workers;
};

} // namespace ninefold::service
