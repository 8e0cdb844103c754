#pragma once

#include <QString>
#include <QTemporaryDir>

#include <optional>

/// Getting games out of files that cannot be used as they are.
namespace ninefold {

class Database;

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

struct Rescue {
    /// Where the damaged file went.
    QString path;
    int games = 0;
    /// The newest backup that gave a game or a draft, if any did.
    QString backup;
};

/// Renames the file and its logs to `path.damaged-N`. Returns that path, or nothing on failure.
[[nodiscard]] QString setAside(const QString& path);

/// Copies the games that can be read from a file of any version, which stays as it is. Of a game
/// that is copied twice the later revision stays, and one that `database` saved itself always does.
/// Drafts are copied too, each as it was last changed. Returns whether any of either was copied.
bool copyGames(Database& database, const QString& source);

/// Where files were set aside beside `path` and `database` has not yet had their games, copies
/// those, and then what the backups can add.
std::optional<Rescue> rescueGames(Database& database, const QString& path);

} // namespace ninefold
