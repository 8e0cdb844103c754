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

/// Whether it has the tables of an earlier version. Throws where it has those of a later one.
[[nodiscard]] bool isOutdated(Database& database);

/// Gives each game that has no journal one of the moves that are made, without their times, and
/// each daily game the row of its puzzle.
void buildMissingRows(Database& database);

/// Creates or upgrades the tables, in one transaction. A newer database is not written to.
void prepareSchema(Database& database, const Migrations& migrations = ninefoldMigrations());

} // namespace ninefold
