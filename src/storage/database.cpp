#include "storage/database.h"

#include <QSqlError>
#include <QUrl>
#include <QUuid>

namespace ninefold {
namespace {

StorageFault faultOf(const QSqlError& error)
{
    // SQLite's result codes. Our statements are fixed, so a plain error means a foreign schema.
    constexpr int plainError = 1;
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const int code = error.nativeErrorCode().toInt() & 0xff;
    const bool damaged = code == plainError || code == corrupt || code == notADatabase;
    return {damaged ? StorageFault::Kind::Damaged : StorageFault::Kind::Unavailable,
            error.databaseText().isEmpty() ? error.text() : error.databaseText()};
}

} // namespace

Database::Database(const QString& path, Access access)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    // Another window holds its lock for well under a millisecond; longer is not worth a freeze.
    m_connection.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=250");
    const QString address = QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded);
    m_connection.setDatabaseName(access == Access::Snapshot ? address + "?mode=ro&immutable=1"
                                                            : address);
    if (!m_connection.open()) {
        const QString detail = faultOf(m_connection.lastError()).detail;
        close();
        throw StorageFault{StorageFault::Kind::Unavailable, detail};
    }
}

Database::~Database()
{
    close();
}

void Database::close()
{
    const QString name = m_connection.connectionName();
    m_connection = QSqlDatabase();
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery Database::run(const QString& statement, const QVariantList& values)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        throw faultOf(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        throw faultOf(query.lastError());
    return query;
}

bool Database::next(QSqlQuery& query)
{
    if (query.next())
        return true;
    if (query.lastError().isValid())
        throw faultOf(query.lastError());
    return false;
}

QVariant Database::value(const QString& statement, const QVariantList& values)
{
    QSqlQuery query = run(statement, values);
    return next(query) ? query.value(0) : QVariant();
}

void Database::transact(const std::function<void()>& work)
{
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (const StorageFault&) {
        m_connection.rollback();
        throw;
    }
}

} // namespace ninefold
