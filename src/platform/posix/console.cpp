#include "platform/console.h"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace ninefold::platform {
namespace {

int descriptorOf(Stream stream)
{
    static_assert(static_cast<int>(Stream::Input) == STDIN_FILENO
                  && static_cast<int>(Stream::Output) == STDOUT_FILENO
                  && static_cast<int>(Stream::Error) == STDERR_FILENO);
    return static_cast<int>(stream);
}

} // namespace

void prepareStreams()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void runInTerminal()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme plugin would look for a display.
    qputenv("QT_QPA_PLATFORMTHEME", "none");
}

QStringList argumentsOf(int argc, char** argv)
{
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words.append(QString::fromLocal8Bit(argv[index]));
    return words;
}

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

} // namespace ninefold::platform
