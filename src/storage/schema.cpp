#include "storage/schema.h"

#include "storage/database.h"

namespace ninefold {
namespace {

std::size_t versionOf(Database& database, const Migrations& migrations)
{
    const std::size_t version = database.value("PRAGMA user_version").toUInt();
    if (version > migrations.size())
        throw StorageFault{StorageFault::Kind::NewerVersion};
    return version;
}

} // namespace

Migrations ninefoldMigrations()
{
    return {{R"(CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    recency INTEGER NOT NULL,
    state TEXT NOT NULL,
    givens TEXT NOT NULL,
    origin INTEGER NOT NULL,
    title TEXT,
    level TEXT,
    started_on TEXT NOT NULL,
    played INTEGER NOT NULL,
    moves_made INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    won_ms INTEGER,
    won_on TEXT,
    won_assisted INTEGER))",
             "CREATE INDEX games_by_recency ON games (recency)",
             R"(CREATE TABLE moves (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    changes TEXT NOT NULL,
    PRIMARY KEY (game, number)) WITHOUT ROWID)"}};
}

void prepareSchema(Database& database, const Migrations& migrations)
{
    const bool isCurrent = versionOf(database, migrations) == migrations.size();
    // With a write-ahead log, a commit survives a killed process without waiting for the disk.
    database.run("PRAGMA synchronous = NORMAL");
    if (isCurrent)
        return;
    database.run("PRAGMA journal_mode = WAL");
    database.transact([&] {
        // Asked again under the lock: another window may have just done the same.
        for (auto step = versionOf(database, migrations); step < migrations.size(); ++step) {
            for (const QString& statement : migrations[step])
                database.run(statement);
        }
        database.run(QString("PRAGMA user_version = %1").arg(migrations.size()));
    });
}

} // namespace ninefold
