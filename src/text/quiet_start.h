#pragma once

#include <QString>

#include <cstdio>
#include <memory>

namespace ninefold {

/// Makes Qt's application object without Qt's remarks on the surroundings. Under cron or ssh it
/// would warn of the C locale and of a missing runtime folder, and neither matters to a command.
template <typename Application>
[[nodiscard]] std::unique_ptr<Application> startQuietly(int& argc, char** argv)
{
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (type == QtFatalMsg)
                std::fprintf(stderr, "%s\n", qUtf8Printable(text));
        });
    auto application = std::make_unique<Application>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

} // namespace ninefold
