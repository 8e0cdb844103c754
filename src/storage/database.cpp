#include "storage/database.h"

#include <QSqlError>
#include <QUrl>
#include <QUuid>

namespace ninefold {
namespace {

StorageFault faultOf(const QSqlError& error)
{
    // SQLite's result codes.
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const int code = error.nativeErrorCode().toInt() & 0xff;
    const bool damaged = code == corrupt || code == notADatabase;
    return {damaged ? StorageFault::Kind::Damaged : StorageFault::Kind::Unavailable,
            error.databaseText().isEmpty() ? error.text() : error.databaseText()};
}

} // namespace

std::optional<StorageFault> tryTo(const std::function<void()>& work)
{
    try {
        work();
        return std::nullopt;
    } catch (const StorageFault& fault) {
        return fault;
    }
}

QString addressOf(const QString& path, const char* options)
{
    return QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) + '?' + options;
}

bool RowCursor::next()
{
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        throw faultOf(m_query.lastError());
    return false;
}

Database::Database(const QString& address, std::chrono::milliseconds patience)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    m_connection.setConnectOptions(
        QString("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1").arg(patience.count()));
    m_connection.setDatabaseName(address);
    if (!m_connection.open()) {
        const QString detail = faultOf(m_connection.lastError()).detail;
        close();
        throw StorageFault{StorageFault::Kind::Unavailable, detail};
    }
}

Database::~Database()
{
    // The last connection moves the log into the file, which must wait for the disk to be safe.
    QSqlQuery(m_connection).exec("PRAGMA synchronous = NORMAL");
    close();
}

void Database::close()
{
    const QString name = m_connection.connectionName();
    m_connection = QSqlDatabase();
    QSqlDatabase::removeDatabase(name);
}

RowCursor Database::run(const QString& statement, const QVariantList& values)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        throw faultOf(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        throw faultOf(query.lastError());
    return RowCursor(std::move(query));
}

QVariant Database::value(const QString& statement, const QVariantList& values)
{
    RowCursor row = run(statement, values);
    return row.next() ? row.first() : QVariant();
}

DataVersion Database::dataVersion()
{
    return {m_connection.connectionName(), value("PRAGMA data_version").toLongLong()};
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
