#include "platform/cups.h"

#include <QLibrary>

namespace ninefold::platform::cups {
namespace {

template <typename Function>
Function* find([[maybe_unused]] const char* name)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return reinterpret_cast<Function*>(QLibrary::resolve("cups", 2, name));
#else
    return nullptr;
#endif
}

/// Null stands for the user's own server.
void setServer(const char* server)
{
    if (auto* set = find<void(const char*)>("cupsSetServer"))
        set(server);
}

} // namespace

std::optional<QString> refusal()
{
    constexpr int lastSuccessOfIpp = 0xff;
    auto* status = find<int()>("cupsLastError");
    auto* message = find<const char*()>("cupsLastErrorString");
    if (!status || !message || status() <= lastSuccessOfIpp)
        return std::nullopt;
    return QString::fromUtf8(message());
}

Disconnection::Disconnection()
{
    // A path stands for a local socket, and this one can never be a socket.
    setServer("/dev/null");
}

Disconnection::~Disconnection()
{
    setServer(nullptr);
}

} // namespace ninefold::platform::cups
