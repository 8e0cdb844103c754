#pragma once

#include "platform/console.h"

#include <QCommandLineParser>

/// What `ninefold` does without a window. Each command needs a QGuiApplication, and returns the
/// exit status.
namespace ninefold {

/// Writes a line on standard error.
inline void complain(const QString& reason)
{
    platform::writeTo(platform::Stream::Error, "ninefold: " + reason.toStdString() + '\n');
}

/// `--print-to` makes a PDF of the positional argument, with no printer or stored choice.
[[nodiscard]] QList<QCommandLineOption> printOptions();
[[nodiscard]] int runPrintCommand(const QCommandLineParser& parser);

/// `--pictures-to` writes a picture of each of its puzzles.
[[nodiscard]] QList<QCommandLineOption> pictureOptions();
[[nodiscard]] int runPicturesCommand(const QCommandLineParser& parser);

/// Those that both of them take, such as `--booklet`.
[[nodiscard]] QList<QCommandLineOption> listOptions();

/// `--scan` prints a line of JSON for each picture.
[[nodiscard]] QCommandLineOption scanOption();
[[nodiscard]] int runScanCommand(const QCommandLineParser& parser);

} // namespace ninefold
