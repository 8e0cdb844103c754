#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QString>
#include <QVariantList>

#include <cstdint>
#include <functional>

namespace ninefold {

/// Thrown inside this layer only; `GameStore` turns it into its state.
struct StorageFault {
    enum class Kind : std::uint8_t { Unavailable, Damaged, NewerVersion };

    Kind kind = Kind::Unavailable;
    /// SQLite's own words.
    QString detail;

    bool operator==(const StorageFault&) const = default;
};

/// One connection to an SQLite file. Every failure throws `StorageFault`.
class Database {
public:
    /// A snapshot needs no journal files, so it opens in a read-only folder or on a full disk.
    enum class Access : std::uint8_t { ReadWrite, Snapshot };

    Database(const QString& path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// Steps to the next row; false after the last.
    static bool next(QSqlQuery& query);
    /// The first column of the first row, or an invalid value where there is none.
    QVariant value(const QString& statement, const QVariantList& values = {});

    /// All of `work` or none of it. Other writers are locked out from the start.
    void transact(const std::function<void()>& work);

private:
    void close();

    QSqlDatabase m_connection;
};

} // namespace ninefold
