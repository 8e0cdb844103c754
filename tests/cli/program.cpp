#include "cli/program.h"

#include "support/paths.h"

#include <QFile>
#include <QProcess>

namespace ninefold::test {
namespace {

Run run(const QString& program, const QStringList& arguments, const Setting& setting)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("CLI", cliPath());
    for (const QString& entry : setting.environment)
        environment.insert(entry.section(u'=', 0, 0), entry.section(u'=', 1));

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(setting.folder);
    process.start(program, arguments);
    process.write(setting.input);
    process.closeWriteChannel();
    return finish(process);
}

} // namespace

QByteArrayList Run::lines() const
{
    QByteArrayList all = out.split('\n');
    all.removeLast();
    return all;
}

QString cliPath()
{
    return programPath("ninefold-cli");
}

Run finish(QProcess& process)
{
    constexpr int patienceInMilliseconds = 120'000;
    const bool hasEnded =
        process.state() == QProcess::NotRunning || process.waitForFinished(patienceInMilliseconds);
    const bool hasExited = hasEnded && process.exitStatus() == QProcess::NormalExit
                           && process.error() != QProcess::FailedToStart;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Run runCli(const QStringList& arguments, const Setting& setting)
{
    return run(cliPath(), arguments, setting);
}

Run runScript(const QString& script, const Setting& setting)
{
    return run("bash", {"-c", script}, setting);
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray linesOf(const QByteArrayList& texts)
{
    return texts.join('\n') + '\n';
}

} // namespace ninefold::test
