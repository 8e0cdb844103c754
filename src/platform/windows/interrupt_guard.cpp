#include "platform/interrupt_guard.h"

#include <qt_windows.h>

#include <mutex>

namespace ninefold::platform {

/// Windows gives a handler no argument, so it finds its work here.
struct InterruptGuard::Listener {
    static inline std::mutex mutex;
    static inline Listener* current = nullptr;

    std::function<void()> cleanUp;

    /// Declining the event leaves it to the next handler, which ends the process.
    static BOOL WINAPI handle(DWORD /*event*/)
    {
        const std::scoped_lock lock(mutex);
        if (current)
            current->cleanUp();
        return FALSE;
    }
};

InterruptGuard::InterruptGuard(std::function<void()> cleanUp)
    : m_listener(std::make_unique<Listener>(Listener{std::move(cleanUp)}))
{
    Listener::current = m_listener.get();
    SetConsoleCtrlHandler(Listener::handle, TRUE);
}

InterruptGuard::~InterruptGuard()
{
    SetConsoleCtrlHandler(Listener::handle, FALSE);
    const std::scoped_lock lock(Listener::mutex);
    Listener::current = nullptr;
}

} // namespace ninefold::platform
