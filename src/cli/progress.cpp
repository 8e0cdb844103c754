#include "cli/progress.h"

#include "platform/console.h"

#include <chrono>
#include <condition_variable>

namespace ninefold::cli {
namespace {

using namespace std::chrono_literals;

constexpr const char* eraseToEndOfLine = "\x1b[K";

std::string describe(const Goal& goal, std::uint64_t done, std::chrono::seconds elapsed)
{
    std::string text = std::to_string(done);
    if (goal.total)
        text += " of " + std::to_string(*goal.total);
    text += ' ' + goal.unit + ", " + std::to_string(elapsed.count()) + " s";
    return goal.detail ? text + goal.detail() : text;
}

} // namespace

ProgressLine::ProgressLine(std::optional<Goal> goal)
{
    if (goal && platform::isTerminal(platform::Stream::Error))
        m_ticker = std::jthread(
            [this, shown = std::move(*goal)](std::stop_token stop) { tick(shown, stop); });
}

std::unique_lock<std::mutex> ProgressLine::hide()
{
    std::unique_lock lock(m_mutex);
    erase();
    return lock;
}

void ProgressLine::close()
{
    m_ticker = {};
}

void ProgressLine::tick(const Goal& goal, std::stop_token stop)
{
    const auto start = std::chrono::steady_clock::now();
    std::condition_variable_any sleeper;
    std::unique_lock lock(m_mutex);
    for (auto pause = 500ms;
         !sleeper.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); });
         pause = 200ms) {
        const auto elapsed =
            std::chrono::floor<std::chrono::seconds>(std::chrono::steady_clock::now() - start);
        platform::writeTo(platform::Stream::Error,
                          '\r' + describe(goal, m_done, elapsed) + eraseToEndOfLine);
        m_isShown = true;
    }
    erase();
}

void ProgressLine::erase()
{
    if (m_isShown)
        platform::writeTo(platform::Stream::Error, std::string("\r") + eraseToEndOfLine);
    m_isShown = false;
}

} // namespace ninefold::cli
