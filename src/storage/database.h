#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QString>
#include <QVariantList>

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

namespace ninefold {

/// Thrown inside this layer only; `GameStore` turns it into its state.
struct StorageFault {
    /// `Damaged` is SQLite's own verdict on the file, never ours on a row.
    enum class Kind : std::uint8_t { Unavailable, Damaged, NewerVersion };

    Kind kind = Kind::Unavailable;
    /// SQLite's own words.
    QString detail;

    bool operator==(const StorageFault&) const = default;
};

/// Does work that may fail, and returns why it did.
std::optional<StorageFault> tryTo(const std::function<void()>& work);

/// A `file:` URI with SQLite's options, such as `mode=ro`.
[[nodiscard]] QString addressOf(const QString& path, const char* options);

/// The answer to a statement, one row at a time.
class RowCursor {
public:
    explicit RowCursor(QSqlQuery query) : m_query(std::move(query)), m_columns(m_query.record()) {}

    /// False after the last row.
    bool next();
    [[nodiscard]] QVariant first() const { return m_query.value(0); }
    [[nodiscard]] QVariant operator[](const QString& column) const
    {
        return m_query.value(m_columns.indexOf(column));
    }

private:
    QSqlQuery m_query;
    QSqlRecord m_columns;
};

/// Two are equal if they are of one connection, and no other has written to the file or emptied its
/// log in between.
struct DataVersion {
    QString connection;
    std::int64_t number = 0;

    bool operator==(const DataVersion&) const = default;
};

/// One connection to an SQLite file. Every failure throws `StorageFault`.
class Database {
public:
    /// `address` is a path or a `file:` URI; `patience` is how long to wait for another's lock.
    explicit Database(const QString& address, std::chrono::milliseconds patience = {});
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    RowCursor run(const QString& statement, const QVariantList& values = {});
    /// The first column of the first row, or an invalid value where there is none.
    QVariant value(const QString& statement, const QVariantList& values = {});
    [[nodiscard]] DataVersion dataVersion();

    /// All of `work` or none of it. Other writers are locked out from the start.
    void transact(const std::function<void()>& work);

private:
    void close();

    QSqlDatabase m_connection;
};

} // namespace ninefold
