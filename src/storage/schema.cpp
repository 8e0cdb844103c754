#include "storage/schema.h"

#include "storage/database.h"

#include <tuple>

namespace ninefold {
namespace {

/// Progress that came with the puzzle, a first move of kind 1, was made at the time 0.
constexpr auto journalsFromMoves =
    R"(INSERT INTO journal (game, number, event, time_ms, kind, changes)
    SELECT id, number, 0, iif(number = 0 AND moves.kind = 1, 0, NULL), moves.kind, changes
    FROM games CROSS JOIN moves ON game = id AND number < moves_made
    WHERE NOT EXISTS (SELECT 1 FROM journal WHERE journal.game = id))";

/// Where a slot has had several puzzles, the one that was won keeps it.
constexpr auto dailiesFromGames =
    R"(INSERT OR IGNORE INTO dailies (day, slot, givens, kind, layout, level)
    SELECT started_on, iif(kind IS NULL, level, iif(kind = '9 killer', 'killer', 'variant')),
        givens, kind, layout, level
    FROM games WHERE origin = 1 AND NOT EXISTS (SELECT 1 FROM dailies WHERE day = started_on
        AND dailies.givens = games.givens AND dailies.layout IS games.layout)
    ORDER BY won_on NULLS LAST, recency DESC)";

std::size_t statedVersionOf(Database& database)
{
    return database.value("PRAGMA user_version").toUInt();
}

QVariant columnsOf(Database& database)
{
    return database.value("SELECT ifnull(group_concat(name), '') FROM pragma_table_info('games')");
}

/// A dump of the database leaves out its version, but the columns tell it.
std::size_t apparentVersionOf(Database& database, const Migrations& migrations)
{
    const QVariant columns = columnsOf(database);
    Database model(":memory:");
    std::size_t version = 0;
    for (; columnsOf(model) != columns; ++version) {
        if (version == migrations.size())
            throw StorageFault{StorageFault::Kind::NewerVersion};
        for (const QString& statement : migrations[version])
            model.run(statement);
    }
    return version;
}

std::size_t versionOf(Database& database, const Migrations& migrations)
{
    const std::size_t stated = statedVersionOf(database);
    if (stated > migrations.size())
        throw StorageFault{StorageFault::Kind::NewerVersion};
    return stated > 0 ? stated : apparentVersionOf(database, migrations);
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
    PRIMARY KEY (game, number)) WITHOUT ROWID)"},
            {"ALTER TABLE games ADD COLUMN hints INTEGER NOT NULL DEFAULT 0",
             "ALTER TABLE games ADD COLUMN mistakes INTEGER NOT NULL DEFAULT 0",
             "ALTER TABLE games ADD COLUMN forked_from INTEGER",
             "ALTER TABLE games ADD COLUMN kind TEXT", "ALTER TABLE games ADD COLUMN layout TEXT",
             "CREATE INDEX games_by_ancestor ON games (forked_from)",
             "CREATE TABLE settled_files (name TEXT PRIMARY KEY)",
             R"(CREATE TABLE journal (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    event INTEGER NOT NULL,
    time_ms INTEGER,
    kind INTEGER NOT NULL,
    changes TEXT NOT NULL,
    technique TEXT,
    PRIMARY KEY (game, number)) WITHOUT ROWID)",
             R"(CREATE TABLE encounters (
    game INTEGER NOT NULL,
    technique TEXT NOT NULL,
    kind INTEGER NOT NULL,
    UNIQUE (game, technique, kind)))"},
            {journalsFromMoves},
            {"ALTER TABLE games ADD COLUMN auto_notes INTEGER",
             R"(CREATE TABLE dailies (
    day TEXT NOT NULL,
    slot TEXT NOT NULL,
    givens TEXT NOT NULL,
    kind TEXT,
    layout TEXT,
    level TEXT NOT NULL,
    PRIMARY KEY (day, slot)))",
             dailiesFromGames},
            {"ALTER TABLE games ADD COLUMN practiced TEXT",
             "ALTER TABLE games ADD COLUMN exercise INTEGER",
             "ALTER TABLE encounters ADD COLUMN day TEXT"},
            {"ALTER TABLE games ADD COLUMN author TEXT"},
            // No table changes, but an earlier version would take new layouts and moves for damage.
            {},
            // A dump of this version has the columns of version 6, and so takes this step again.
            {R"(CREATE TABLE IF NOT EXISTS drafts (
    id INTEGER PRIMARY KEY,
    recency INTEGER NOT NULL,
    changed_ms INTEGER NOT NULL,
    text TEXT))",
             "CREATE INDEX IF NOT EXISTS drafts_by_recency ON drafts (recency)"}};
}

bool isOutdated(Database& database)
{
    const Migrations migrations = ninefoldMigrations();
    const std::size_t version = versionOf(database, migrations);
    return version > 0 && version < migrations.size();
}

void buildMissingRows(Database& database)
{
    database.run(journalsFromMoves);
    database.run(dailiesFromGames);
}

void prepareSchema(Database& database, const Migrations& migrations)
{
    std::ignore = versionOf(database, migrations);
    // With a write-ahead log, a commit survives a killed process without waiting for the disk.
    // It is set each time, since a backup that was put in the file's place has none.
    database.run("PRAGMA journal_mode = WAL");
    // No commit waits for the disk, nor moves the log into the file: `flushLog` does both.
    database.run("PRAGMA synchronous = OFF");
    database.run("PRAGMA wal_autocheckpoint = 0");
    if (statedVersionOf(database) == migrations.size())
        return;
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
