#include "gui/print/print_server.h"

#include "formats/output_file.h"
#include "render/paper/pdf_probe.h"
#include "support/paths.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>

#include <csignal>

namespace ninefold::test {
namespace {

QString daemonPath()
{
    return QStandardPaths::findExecutable("cupsd", {"/usr/sbin", "/usr/bin"});
}

} // namespace

PrintServer::PrintServer()
{
    qputenv("CUPS_SERVER", QFile::encodeName(m_root.filePath("socket")));
    // Or libcups would ask Avahi for the printers of the network.
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + QFile::encodeName(m_root.filePath("no-bus")));
}

PrintServer::~PrintServer()
{
    m_process.kill();
    m_process.waitForFinished();
}

bool PrintServer::isInstalled()
{
    return !daemonPath().isEmpty();
}

bool PrintServer::start()
{
    const QDir root(m_root.path());
    for (const char* folder : {"state", "cache", "spool/tmp", "ppd"})
        root.mkpath(folder);
    const auto install = [&](const QString& fixture, const QString& name) {
        const QByteArray text = contentOf(fixturePath("paper/" + fixture))
                                    .replace("@ROOT@", QFile::encodeName(root.path()));
        return !replaceFile(root.filePath(name), text.constData());
    };
    for (const char* name : {"cupsd.conf", "cups-files.conf", "printers.conf", "pdf.types"}) {
        if (!install(name, name))
            return false;
    }
    if (!install("printer.ppd", "ppd/office.ppd") || !install("printer.ppd", "ppd/closed.ppd"))
        return false;
    m_process.start(daemonPath(), {"-f", "-c", root.filePath("cupsd.conf"), "-s",
                                   root.filePath("cups-files.conf")});
    return QTest::qWaitFor([this] { return log().contains("Resuming new connection"); }, 30'000);
}

void PrintServer::setFrozen(bool isFrozen)
{
    if (m_process.state() == QProcess::Running)
        kill(static_cast<pid_t>(m_process.processId()), isFrozen ? SIGSTOP : SIGCONT);
}

qsizetype PrintServer::connectionCount() const
{
    return log().count("Accepted from");
}

QStringList PrintServer::documents() const
{
    const QDir spool(m_root.filePath("spool"));
    QStringList paths = spool.entryList({"d*-001"}, QDir::Files, QDir::Name);
    for (QString& path : paths)
        path = spool.filePath(path);
    return paths;
}

QByteArray PrintServer::lastTicket() const
{
    const QDir spool(m_root.filePath("spool"));
    const QStringList names = spool.entryList({"c0*"}, QDir::Files, QDir::Reversed);
    return contentOf(spool.filePath(names.value(0)));
}

QByteArray PrintServer::log() const
{
    return contentOf(m_root.filePath("error_log"));
}

} // namespace ninefold::test
