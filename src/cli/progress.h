#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace ninefold::cli {

/// What a progress line counts.
struct Goal {
    std::string unit = "puzzles";
    std::optional<std::uint64_t> total;
    /// More to say about a long search. Called on the progress line's own thread.
    std::function<std::string()> detail;
};

/// A line on standard error that rewrites itself. It shows only on a terminal, and only once a
/// run has taken a moment.
class ProgressLine {
public:
    /// Without a goal it never shows.
    explicit ProgressLine(std::optional<Goal> goal);

    void advance(std::uint64_t count) { m_done += count; }

    /// Erases the line, and keeps it away while the lock is held.
    [[nodiscard]] std::unique_lock<std::mutex> hide();
    /// Erases the line for good.
    void close();

private:
    void tick(const Goal& goal, std::stop_token stop);
    void erase();

    std::atomic<std::uint64_t> m_done = 0;
    std::mutex m_mutex;
    bool m_isShown = false;
    std::jthread m_ticker;
};

} // namespace ninefold::cli
