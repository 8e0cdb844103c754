#pragma once

#include <functional>
#include <memory>

namespace ninefold::platform {

/// While it lives, Ctrl+C, a hang-up or SIGTERM runs `cleanUp` on a thread of its own, and then
/// kills the process as the signal would have. Make it before any other thread, and only one.
class InterruptGuard {
public:
    explicit InterruptGuard(std::function<void()> cleanUp);
    ~InterruptGuard();

private:
    struct Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace ninefold::platform
