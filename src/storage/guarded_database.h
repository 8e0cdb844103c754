#pragma once

#include "storage/database.h"

#include <memory>
#include <optional>

namespace ninefold {

/// The saved-games file, opened on demand and again after any failure. A damaged file is renamed
/// and a new one begun; a file of a newer version is left alone.
class GuardedDatabase {
public:
    using Work = std::function<void(Database&)>;

    explicit GuardedDatabase(QString path);

    /// `work` may be called more than once. Returns why it could not be done.
    std::optional<StorageFault> run(const Work& work);
    /// Like run(), but falls back to a snapshot where the folder cannot be written.
    std::optional<StorageFault> read(const Work& work);

    [[nodiscard]] const QString& path() const { return m_path; }
    /// Where the last damaged file went; empty if there was none.
    [[nodiscard]] const QString& setAsidePath() const { return m_setAsidePath; }

private:
    std::optional<StorageFault> attempt(const Work& work);
    bool setAside();

    QString m_path;
    QString m_setAsidePath;
    std::unique_ptr<Database> m_database;
};

} // namespace ninefold
