#include "storage/guarded_database.h"

#include "storage/schema.h"

#include <QDir>
#include <QFileInfo>

namespace ninefold {
namespace {

bool is(const std::optional<StorageFault>& fault, StorageFault::Kind kind)
{
    return fault && fault->kind == kind;
}

} // namespace

GuardedDatabase::GuardedDatabase(QString path) : m_path(std::move(path)) {}

std::optional<StorageFault> GuardedDatabase::run(const Work& work)
{
    auto fault = attempt(work);
    // Look again first: another window may have replaced the damaged file with a sound one.
    if (is(fault, StorageFault::Kind::Damaged))
        fault = attempt(work);
    if (is(fault, StorageFault::Kind::Damaged) && setAside())
        fault = attempt(work);
    return fault;
}

std::optional<StorageFault> GuardedDatabase::read(const Work& work)
{
    auto fault = run(work);
    if (!is(fault, StorageFault::Kind::Unavailable))
        return fault;
    try {
        Database snapshot(m_path, Database::Access::Snapshot);
        prepareSchema(snapshot);
        work(snapshot);
        return std::nullopt;
    } catch (const StorageFault&) {
        return fault;
    }
}

std::optional<StorageFault> GuardedDatabase::attempt(const Work& work)
{
    try {
        if (!m_database) {
            QFileInfo(m_path).dir().mkpath(".");
            m_database = std::make_unique<Database>(m_path, Database::Access::ReadWrite);
            prepareSchema(*m_database);
        }
        work(*m_database);
        return std::nullopt;
    } catch (const StorageFault& fault) {
        m_database.reset();
        return fault;
    }
}

bool GuardedDatabase::setAside()
{
    QString target;
    for (int number = 1; target.isEmpty() || QFile::exists(target); ++number)
        target = m_path + ".damaged-" + QString::number(number);
    if (!QDir().rename(m_path, target))
        return false;
    for (const char* journal : {"-wal", "-shm"})
        QDir().rename(m_path + journal, target + journal);
    m_setAsidePath = target;
    return true;
}

} // namespace ninefold
