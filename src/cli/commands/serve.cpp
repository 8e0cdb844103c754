#include "cli/commands/commands.h"
#include "cli/common_options.h"
#include "cli/messages.h"
#include "cli/output.h"
#include "service/service.h"

#include <QUrl>

namespace ninefold::cli {
namespace {

constexpr std::uint16_t defaultPort = 3000;
constexpr const char* loopback = "127.0.0.1";

/// As a browser sends it: in lower case, without a path or the scheme's own port.
std::string originOf(const QString& text)
{
    if (text == u"*" || text == u"null")
        return text.toStdString();
    QUrl url(text, QUrl::StrictMode);
    if (!url.isValid() || url.scheme().isEmpty() || url.host().isEmpty() || url.path().size() > 1)
        throw UsageError{"--allow-origin must be like http://localhost:8080, not '" + text + "'."};
    if ((url.scheme() == u"http" && url.port() == 80)
        || (url.scheme() == u"https" && url.port() == 443))
        url.setPort(-1);
    return url.toEncoded(QUrl::RemovePath).toStdString();
}

service::Settings settingsOf(const Arguments& arguments)
{
    constexpr std::uint64_t longestQueue = 10'000;
    service::Settings settings{.threads = threadsOf(arguments)};
    for (const QString& origin : arguments.texts("allow-origin"))
        settings.allowedOrigins.push_back(originOf(origin));
    settings.queueLength =
        arguments.number("queue", 0, longestQueue).value_or(settings.queueLength);
    settings.timeLimit = arguments.duration("time-limit").value_or(settings.timeLimit);
    settings.idleLimit = arguments.duration("idle-limit").value_or(settings.idleLimit);
    return settings;
}

ExitStatus runServe(const Arguments& arguments)
{
    const auto port = static_cast<std::uint16_t>(
        arguments.number("port", 0, std::numeric_limits<std::uint16_t>::max())
            .value_or(defaultPort));
    const QString host = arguments.text("host").value_or(loopback);

    Catalogs catalogs;
    catalogs.loadUsersLanguage();
    service::Service service(settingsOf(arguments));
    const std::error_code error =
        service.server().listen(host == u"localhost" ? loopback : host.toStdString(), port);
    if (error == std::errc::invalid_argument)
        arguments.reject("host", "an IPv4 or IPv6 address");
    if (error) {
        printMessage(
            QString("Cannot listen on %1, port %2: %3.")
                .arg(host, QString::number(port), QString::fromStdString(error.message())));
        return ExitStatus::Error;
    }

    const ExitStatus status = writeAll("-", "listening on " + service.server().url() + '\n');
    if (status == ExitStatus::Done)
        service.run();
    return status;
}

QString defaultOf(std::chrono::milliseconds time)
{
    return QString(" Default: %1.").arg(std::chrono::duration<double>(time).count());
}

} // namespace

Command serveCommand()
{
    const service::Settings defaults;
    return {
        .name = "serve",
        .summary = "Answer HTTP requests",
        .details = "Takes JSON or forms by POST at /api/solve, /api/check, /api/validate, "
                   "/api/generate and /api/hint. The last two are slow requests, which get status "
                   "503 beyond the limits below. Ctrl+C or SIGTERM ends it.",
        .options =
            {{"port", "N", QString("0 picks a free one. Default: %1.").arg(defaultPort)},
             {"host", "ADDRESS", QString("Where to listen. Default: %1.").arg(loopback)},
             {"allow-origin", "ORIGIN", "Let pages from ORIGIN call. May be repeated."},
             {"time-limit", "SECONDS",
              "The time that a slow request may take." + defaultOf(defaults.timeLimit)},
             {"queue", "N",
              QString("How many slow requests may wait. Default: %1.").arg(defaults.queueLength)},
             {"idle-limit", "SECONDS",
              "The time that a client has to send a request." + defaultOf(defaults.idleLimit)},
             threadsOption()},
        .run = runServe};
}

} // namespace ninefold::cli
