#pragma once

#include <QStringList>

#include <cstddef>
#include <vector>

namespace ninefold {

class Database;

/// Entry n holds the statements that take a database from version n to version n + 1.
using Migrations = std::vector<QStringList>;

/// The schema, as docs/stored-data.md describes it. A released entry never changes: append one.
[[nodiscard]] Migrations ninefoldMigrations();

/// Throws where the database is newer than the last migration.
[[nodiscard]] std::size_t versionOf(Database& database,
                                    const Migrations& migrations = ninefoldMigrations());

/// Creates or upgrades the tables, in one transaction. A newer database is not written to.
void prepareSchema(Database& database, const Migrations& migrations = ninefoldMigrations());

} // namespace ninefold
