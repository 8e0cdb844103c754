#include "storage/guarded_database.h"

#include "storage/days.h"
#include "storage/schema.h"
#include "storage/upkeep.h"

#include <QFileInfo>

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
        work(isOutdated(database) ? upgradedCopy() : database);
    } catch (const StorageFault&) {
        m_snapshot.reset();
    }
}

Database& GuardedDatabase::upgradedCopy()
{
    if (!m_upgradedCopy) {
        m_upgradedCopy = std::make_unique<Database>(":memory:");
        prepareSchema(*m_upgradedCopy);
        copyGames(*m_upgradedCopy, m_path);
        buildMissingRows(*m_upgradedCopy);
    }
    return *m_upgradedCopy;
}

void GuardedDatabase::rescueIfDamaged()
{
    run([](Database& database) {
        if (const QString verdict = database.value("PRAGMA quick_check(1)").toString();
            verdict != "ok")
            throw StorageFault{StorageFault::Kind::Damaged, verdict};
    });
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
        m_upgradedCopy.reset();
        return std::nullopt;
    } catch (const StorageFault& fault) {
        m_database.reset();
        m_isFailing = true;
        return fault;
    }
}

void GuardedDatabase::open()
{
    // SQLite takes a file that has lost all its bytes for a new one.
    if (const QFileInfo file(m_path);
        file.isFile() && file.size() == 0 && !m_lastRescue && !backupsOf(m_path).isEmpty())
        throw StorageFault{StorageFault::Kind::Damaged};
    platform::makeFoldersFor(m_path);
    // SQLite gives its logs the permissions that the file had when they were made.
    for (const QString& log : {m_path + "-wal", m_path + "-shm"})
        QFile::setPermissions(log, QFile::permissions(log) | QFile::WriteOwner);
    m_database = std::make_unique<Database>(m_path, m_isFailing ? 0ms : patience);
    // An upgrade is one transaction, so it goes ahead even where there is no room for a backup.
    if (isOutdated(*m_database))
        backUp(m_path, today(), "-before-upgrade");
    prepareSchema(*m_database);
    // Should this fail, it is tried again whenever the file is opened.
    tryTo([&] {
        const auto rescue = rescueGames(*m_database, m_path);
        if (rescue && (m_lastRescue || !rescue->backup.isEmpty()))
            m_lastRescue = rescue;
    });
    m_fileId = idOf(m_path);
    m_logId = idOf(m_path + "-wal");
}

void GuardedDatabase::leaveMovedFile()
{
    m_wasMoved = true;
    m_database->run("PRAGMA synchronous = NORMAL");
    // The connection still reaches the file, wherever it is now, and the log is part of it.
    m_database->run("PRAGMA wal_checkpoint(TRUNCATE)");
    if (idOf(m_path) != m_fileId && idOf(m_path + "-wal") == m_logId) {
        // Or the next file of this name would share them with the old one.
        QFile::remove(m_path + "-wal");
        QFile::remove(m_path + "-shm");
    }
    if (!QFile::exists(m_path)) {
        platform::makeFoldersFor(m_path);
        m_database->run("VACUUM INTO ?", {m_path});
    }
    m_database.reset();
}

} // namespace ninefold
