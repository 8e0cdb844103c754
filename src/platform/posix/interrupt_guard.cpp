#include "platform/interrupt_guard.h"

#include <pthread.h>

#include <csignal>
#include <thread>

namespace ninefold::platform {
namespace {

/// A signal that was ignored at the start, as under nohup, stays so.
sigset_t interruptions()
{
    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGTERM);
    for (const int number : {SIGINT, SIGHUP}) {
        struct sigaction action = {};
        if (sigaction(number, nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&watched, number);
    }
    return watched;
}

} // namespace

struct InterruptGuard::Listener {
    std::jthread thread;
};

InterruptGuard::InterruptGuard(std::function<void()> cleanUp)
    : m_listener(std::make_unique<Listener>())
{
    // Threads inherit the mask, so only sigwait() receives these from here on.
    const sigset_t watched = interruptions();
    pthread_sigmask(SIG_BLOCK, &watched, nullptr);
    m_listener->thread = std::jthread([watched, action = std::move(cleanUp)](std::stop_token stop) {
        int number = 0;
        if (sigwait(&watched, &number) != 0 || stop.stop_requested())
            return;
        action();
        std::signal(number, SIG_DFL);
        pthread_sigmask(SIG_UNBLOCK, &watched, nullptr);
        std::raise(number);
    });
}

InterruptGuard::~InterruptGuard()
{
    m_listener->thread.request_stop();
    pthread_kill(m_listener->thread.native_handle(), SIGTERM);
}

} // namespace ninefold::platform
