#include "cli/platform.h"

#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace ninefold::cli {
namespace {

int descriptorOf(Stream stream)
{
    static_assert(static_cast<int>(Stream::Input) == STDIN_FILENO
                  && static_cast<int>(Stream::Output) == STDOUT_FILENO
                  && static_cast<int>(Stream::Error) == STDERR_FILENO);
    return static_cast<int>(stream);
}

/// A signal that was ignored at the start, as under nohup, stays so.
sigset_t interruptions()
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    for (const int number : {SIGINT, SIGHUP}) {
        struct sigaction action = {};
        if (sigaction(number, nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&signals, number);
    }
    return signals;
}

} // namespace

bool isTerminal(Stream stream)
{
    return isatty(descriptorOf(stream)) == 1;
}

std::error_code writeTo(Stream stream, std::string_view bytes)
{
    pollfd target{.fd = descriptorOf(stream), .events = POLLOUT};
    while (!bytes.empty()) {
        const ssize_t written = write(target.fd, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno == EAGAIN)
            poll(&target, 1, -1);
        else if (errno != EINTR)
            return {errno, std::generic_category()};
    }
    return {};
}

void reportWriteFaultsAsErrors()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

InterruptGuard::InterruptGuard(std::function<void()> cleanUp)
{
    // Threads inherit the mask, so only sigwait() receives these from here on.
    const sigset_t signals = interruptions();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    m_listener = std::jthread([signals, action = std::move(cleanUp)](std::stop_token stop) {
        int number = 0;
        if (sigwait(&signals, &number) != 0 || stop.stop_requested())
            return;
        action();
        std::signal(number, SIG_DFL);
        pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
        std::raise(number);
    });
}

InterruptGuard::~InterruptGuard()
{
    m_listener.request_stop();
    pthread_kill(m_listener.native_handle(), SIGTERM);
}

} // namespace ninefold::cli
