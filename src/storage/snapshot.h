#pragma once

#include <QString>
#include <QTemporaryDir>

#include <optional>

namespace ninefold {

/// A way to read an SQLite file without writing to it or beside it, as a read-only folder, a full
/// disk or a damaged file requires.
class Snapshot {
public:
    explicit Snapshot(const QString& path);

    /// A URI for SQLite, which holds while this object lives.
    [[nodiscard]] const QString& address() const { return m_address; }

private:
    std::optional<QTemporaryDir> m_folder;
    QString m_address;
};

} // namespace ninefold
