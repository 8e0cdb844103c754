#pragma once

#include "platform/files.h"
#include "storage/database.h"
#include "storage/snapshot.h"

#include <memory>
#include <optional>

namespace ninefold {

/// The saved-games file, opened on demand and again after any failure. A damaged file is renamed
/// and its games copied to a new one; a file of a newer version is left alone.
class GuardedDatabase {
public:
    using Work = std::function<void(Database&)>;

    struct Rescue {
        /// Where the damaged file went.
        QString path;
        int games = 0;
    };

    explicit GuardedDatabase(const QString& path);

    /// `work` may be called more than once. Returns why it could not be done.
    std::optional<StorageFault> write(const Work& work);
    /// Like write(), but falls back to a snapshot, which may be of an older version.
    void read(const Work& work);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const std::optional<Rescue>& lastRescue() const { return m_lastRescue; }
    /// The file was moved, deleted or replaced while it was open.
    [[nodiscard]] bool wasMoved() const { return m_wasMoved; }

private:
    std::optional<StorageFault> run(const Work& work);
    std::optional<StorageFault> attempt(const Work& work);
    void open();
    void leaveMovedFile();

    QString m_path;
    std::unique_ptr<Database> m_database;
    platform::FileId m_fileId{};
    platform::FileId m_logId{};
    std::optional<Snapshot> m_snapshot;
    /// From a fault until a write works. A connection made meanwhile never waits for a lock.
    bool m_isFailing = false;
    std::optional<Rescue> m_lastRescue;
    bool m_wasMoved = false;
};

} // namespace ninefold
