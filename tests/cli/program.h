#pragma once

#include <QByteArrayList>
#include <QStringList>

class QProcess;

namespace ninefold::test {

struct Run {
    /// -1 if the program was killed, or had to be.
    int status = -1;
    QByteArray out;
    QByteArray err;

    [[nodiscard]] QByteArrayList lines() const;
};

struct Setting {
    QByteArray input{};
    QString folder{};
    /// As NAME=VALUE.
    QStringList environment{};
};

[[nodiscard]] QString cliPath();

/// Waits for a process that has been started.
[[nodiscard]] Run finish(QProcess& process);

/// Runs the real ninefold-cli to its end.
[[nodiscard]] Run runCli(const QStringList& arguments, const Setting& setting = {});

/// Runs a bash script, in which `$CLI` is the program.
[[nodiscard]] Run runScript(const QString& script, const Setting& setting = {});

[[nodiscard]] QByteArray contentsOf(const QString& path);

/// Each text, followed by a newline.
[[nodiscard]] QByteArray linesOf(const QByteArrayList& texts);

} // namespace ninefold::test
