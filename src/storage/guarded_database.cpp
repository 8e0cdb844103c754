#include "storage/guarded_database.h"

#include "storage/rescue.h"
#include "storage/schema.h"

#include <QDir>
#include <QFileInfo>

#include <tuple>
#include <utility>

namespace ninefold {
namespace {

using namespace std::chrono_literals;
using platform::idOf;

/// Another window holds its lock for well under a millisecond.
constexpr auto patience = 100ms;

bool is(const std::optional<StorageFault>& fault, StorageFault::Kind kind)
{
    return fault && fault->kind == kind;
}

} // namespace

GuardedDatabase::GuardedDatabase(const QString& path) : m_path(QFileInfo(path).absoluteFilePath())
{
}

std::optional<StorageFault> GuardedDatabase::write(const Work& work)
{
    auto fault = run(work);
    if (!fault && std::exchange(m_isFailing, false))
        m_database.reset();
    return fault;
}

void GuardedDatabase::read(const Work& work)
{
    const auto fault = run(work);
    if (!fault || is(fault, StorageFault::Kind::NewerVersion))
        return;
    try {
        if (!m_snapshot)
            m_snapshot.emplace(m_path);
        Database database(m_snapshot->address());
        std::ignore = versionOf(database);
        work(database);
    } catch (const StorageFault&) {
        m_snapshot.reset();
    }
}

std::optional<StorageFault> GuardedDatabase::run(const Work& work)
{
    const bool wasOpen = m_database != nullptr;
    auto fault = attempt(work);
    // Look again: the file may have been made writable, or replaced with a sound one.
    if (fault && wasOpen)
        fault = attempt(work);
    if (!is(fault, StorageFault::Kind::Damaged))
        return fault;

    const QString damaged = setAside(m_path);
    if (damaged.isEmpty())
        return fault;
    m_lastRescue = Rescue{damaged};
    // Should this fail, the file stays unsettled, and its games are offered at the next start.
    attempt([&](Database& database) { m_lastRescue->games = rescueGames(database, damaged); });
    return attempt(work);
}

std::optional<StorageFault> GuardedDatabase::attempt(const Work& work)
{
    try {
        if (m_database && (idOf(m_path) != m_fileId || idOf(m_path + "-wal") != m_logId))
            leaveMovedFile();
        if (!m_database)
            open();
        work(*m_database);
        m_snapshot.reset();
        return std::nullopt;
    } catch (const StorageFault& fault) {
        m_database.reset();
        m_isFailing = true;
        return fault;
    }
}

void GuardedDatabase::open()
{
    QFileInfo(m_path).dir().mkpath(".");
    // SQLite gives its logs the permissions that the file had when they were made.
    for (const QString& log : {m_path + "-wal", m_path + "-shm"})
        QFile::setPermissions(log, QFile::permissions(log) | QFile::WriteOwner);
    m_database = std::make_unique<Database>(m_path, m_isFailing ? 0ms : patience);
    prepareSchema(*m_database);
    m_fileId = idOf(m_path);
    m_logId = idOf(m_path + "-wal");
}

void GuardedDatabase::leaveMovedFile()
{
    m_wasMoved = true;
    // The connection still reaches the file, wherever it is now, and the log is part of it.
    m_database->run("PRAGMA wal_checkpoint(TRUNCATE)");
    if (idOf(m_path) != m_fileId && idOf(m_path + "-wal") == m_logId) {
        // Or the next file of this name would share them with the old one.
        QFile::remove(m_path + "-wal");
        QFile::remove(m_path + "-shm");
    }
    if (!QFile::exists(m_path)) {
        QFileInfo(m_path).dir().mkpath(".");
        m_database->run("VACUUM INTO ?", {m_path});
    }
    m_database.reset();
}

} // namespace ninefold
