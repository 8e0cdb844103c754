#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <system_error>
#include <thread>

/// All that the command line asks of the operating system.
namespace ninefold::cli {

enum class Stream : std::uint8_t { Input, Output, Error };

[[nodiscard]] bool isTerminal(Stream stream);

/// Unbuffered, and all of `bytes` unless it fails.
std::error_code writeTo(Stream stream, std::string_view bytes);

/// Makes a closed pipe and a file size limit fail the write, where they would kill the process.
void reportWriteFaultsAsErrors();

/// While it lives, Ctrl+C, a hang-up or SIGTERM runs `cleanUp` on a thread of its own, and then
/// kills the process as the signal would have. Make it before any other thread.
class InterruptGuard {
public:
    explicit InterruptGuard(std::function<void()> cleanUp);
    ~InterruptGuard();

private:
    std::jthread m_listener;
};

} // namespace ninefold::cli
