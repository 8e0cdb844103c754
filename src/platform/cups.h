#pragma once

#include <QString>

#include <optional>

/// Two things that Qt's CUPS engine lacks. They reach the libcups that Qt has loaded, whose state
/// is per thread: call them on the thread that prints. Without CUPS they do nothing.
namespace ninefold::platform::cups {

/// Why the queue refused the job just sent. Qt reports success either way.
[[nodiscard]] std::optional<QString> refusal();

/// While it lives, this thread's jobs go nowhere. Qt cannot abort a CUPS job: ending the painter
/// would print the pages painted so far.
class Disconnection {
public:
    Disconnection();
    ~Disconnection();
    Q_DISABLE_COPY_MOVE(Disconnection)
};

} // namespace ninefold::platform::cups
