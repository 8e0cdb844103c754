#pragma once

#include <QString>

/// Files that were set aside as damaged, and the games that are still in them.
namespace ninefold {

class Database;

/// Renames the file and its logs to `path.damaged-N`. Returns that path, or nothing on failure.
[[nodiscard]] QString setAside(const QString& path);

/// How many games `database`, which lies at `path`, lacks of those in the set-aside files beside
/// it. Files that are settled do not count.
[[nodiscard]] int countSetAsideGames(Database& database, const QString& path);

/// Copies the games that can be read and that `database` lacks, and settles the file, which stays
/// as it is. Returns how many were copied.
int rescueGames(Database& database, const QString& setAsidePath);
/// The same for each file beside `path` that is not settled.
int rescueAllGames(Database& database, const QString& path);
/// Settles them without copying.
void leaveSetAsideGames(Database& database, const QString& path);

} // namespace ninefold
