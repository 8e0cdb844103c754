#include "storage/rescue.h"

#include "storage/database.h"
#include "storage/history_rows.h"
#include "storage/schema.h"
#include "storage/upkeep.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace ninefold {
namespace {

/// Another file, attached to the database as `old`. Any read of it may fail.
class OldFile {
public:
    OldFile(Database& database, const QString& path) : m_database(database), m_snapshot(path)
    {
        // Without this, SQLite refuses the whole of a file that was cut short.
        database.run("PRAGMA writable_schema = ON");
        tryTo([&] { database.run("ATTACH ? AS old", {m_snapshot.address()}); });
    }

    ~OldFile()
    {
        tryTo([&] { m_database.run("DETACH old"); });
        tryTo([&] { m_database.run("PRAGMA writable_schema = OFF"); });
    }
    Q_DISABLE_COPY_MOVE(OldFile)

    /// A scan ends at the first bad page, so each one is run from both of its ends.
    [[nodiscard]] std::set<qlonglong> idsFrom(const QStringList& scans) const
    {
        std::set<qlonglong> found;
        for (const QString& scan : scans) {
            for (const char* direction : {" ASC", " DESC"}) {
                tryTo([&] {
                    for (RowCursor row = m_database.run(scan + direction); row.next();)
                        found.insert(row.first().toLongLong());
                });
            }
        }
        return found;
    }

    /// Invalid where any of the row cannot be read.
    [[nodiscard]] QVariant revisionOf(qlonglong id) const
    {
        QVariant revision;
        tryTo([&] {
            revision = m_database.value("SELECT revision, * FROM old.games WHERE id = ?", {id});
        });
        return revision;
    }

    [[nodiscard]] bool canRead(const QString& table, qlonglong id) const
    {
        return !tryTo([&] {
            m_database.run("SELECT max(changes) FROM old." + table + " WHERE game = ?", {id});
        });
    }

private:
    Database& m_database;
    Snapshot m_snapshot;
};

/// The columns that the table has in both files.
QStringList sharedColumnsOf(Database& database, const QString& table)
{
    QStringList columns;
    RowCursor row = database.run("SELECT name FROM pragma_table_info(?, 'main') "
                                 "WHERE name IN (SELECT name FROM pragma_table_info(?, 'old'))",
                                 {table, table});
    while (row.next())
        columns << row.first().toString();
    return columns;
}

/// The statement that copies a game's row.
QString rowCopier(Database& database)
{
    const QStringList columns = sharedColumnsOf(database, "games");
    QStringList updates;
    for (const QString& column : columns) {
        // A win stays, even where the moves must come from an earlier copy.
        const bool isWin = column.startsWith("won_");
        updates << QString(isWin ? "%1 = ifnull(%1, excluded.%1)" : "%1 = excluded.%1").arg(column);
    }
    return QString("INSERT OR IGNORE INTO main.games (%1) SELECT %1 FROM old.games WHERE id = ? "
                   "ON CONFLICT (id) DO UPDATE SET %2")
        .arg(columns.join(", "), updates.join(", "));
}

/// The old file is read before the transaction, in which SQLite would refuse to write once it had
/// met damage. So a fault that is thrown is the database's own.
bool copyGame(Database& database, const OldFile& old, qlonglong id, const QString& copyRow)
{
    const QVariant theirs = old.revisionOf(id);
    // A recency below 0 marks a copy, and puts it behind every game that has been played since.
    const QVariant ours = database.value(
        "SELECT iif(recency < 0, revision, 1 << 62) FROM main.games WHERE id = ?", {id});
    if (!theirs.isValid() || (ours.isValid() && ours.toLongLong() > theirs.toLongLong()))
        return false;
    const bool isTaken = !ours.isValid() || (ours != theirs && old.canRead("moves", id));
    if (isTaken) {
        // Without its moves, its result still counts. The revision lets a backup or a window that
        // has the moves write them.
        const char* copyMoves =
            old.canRead("moves", id)
                ? "INSERT OR IGNORE INTO main.moves SELECT * FROM old.moves WHERE game = ?"
                : "UPDATE main.games SET state = 'deleted', moves_made = 0, revision = -1 "
                  "WHERE id = ? AND state != 'deleted'";
        database.transact([&] {
            database.run(copyRow, {id});
            database.run("UPDATE main.games SET recency = recency - (1 << 32) WHERE id = ?", {id});
            rows::eraseHistory(database, GameId{id});
            database.run(copyMoves, {id});
        });
    }
    const bool hasJournal =
        database.value("SELECT 1 FROM main.journal WHERE game = ?", {id}).isValid();
    if (!hasJournal && (isTaken || ours == theirs) && old.canRead("journal", id))
        database.run("INSERT OR IGNORE INTO main.journal SELECT * FROM old.journal WHERE game = ?",
                     {id});
    return isTaken;
}

/// As with a game, a fault that is thrown is the database's own.
bool copyDraft(Database& database, qlonglong id)
{
    QVariantList values;
    tryTo([&] {
        RowCursor row =
            database.run("SELECT * FROM old.drafts AS draft WHERE id = ? AND NOT EXISTS "
                         "(SELECT 1 FROM main.drafts WHERE id = draft.id "
                         "AND recency >= draft.recency)",
                         {id});
        if (row.next())
            values = {id, row["recency"].toLongLong(), row["changed_ms"].toLongLong(), row["text"]};
    });
    if (values.isEmpty())
        return false;
    database.run("INSERT OR REPLACE INTO main.drafts (id, recency, changed_ms, text) "
                 "VALUES (?, ?, ?, ?)",
                 values);
    return true;
}

/// The newest first.
QStringList unsettledFiles(Database& database, const QString& path)
{
    const QFileInfo file(path);
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(file.fileName()) + R"(\.damaged-\d+)"));
    QStringList paths;
    for (const QString& name : file.dir().entryList(QDir::Files, QDir::Time).filter(pattern)) {
        if (!database.value("SELECT 1 FROM settled_files WHERE name = ?", {name}).isValid())
            paths << file.dir().filePath(name);
    }
    return paths;
}

} // namespace

Snapshot::Snapshot(const QString& path) : m_address(addressOf(path, "mode=ro&immutable=1"))
{
    // The latest moves are in the log, which SQLite reads only where it can write an index of it.
    const QString log = path + "-wal";
    if (QFileInfo(log).size() == 0 || !m_folder.emplace().isValid())
        return;
    const QString copy = m_folder->filePath("games");
    if (QFile::copy(path, copy) && QFile::copy(log, copy + "-wal"))
        m_address = addressOf(copy, "mode=ro");
}

QString setAside(const QString& path)
{
    QString target;
    for (int number = 1; target.isEmpty() || QFile::exists(target); ++number)
        target = path + ".damaged-" + QString::number(number);
    if (!QDir().rename(path, target))
        return {};
    for (const char* log : {"-wal", "-shm"})
        QDir().rename(path + log, target + log);
    return target;
}

bool copyGames(Database& database, const QString& source)
{
    const OldFile old(database, source);
    const std::set<qlonglong> ids = old.idsFrom(
        {"SELECT id FROM old.games ORDER BY id", "SELECT id FROM old.games ORDER BY recency",
         "SELECT DISTINCT game FROM old.moves ORDER BY game"});
    const QString copyRow = ids.empty() ? QString() : rowCopier(database);
    bool hasCopied = false;
    for (const qlonglong id : ids)
        hasCopied |= copyGame(database, old, id, copyRow);
    for (const qlonglong id : old.idsFrom({"SELECT id FROM old.drafts ORDER BY id",
                                           "SELECT id FROM old.drafts ORDER BY recency"}))
        hasCopied |= copyDraft(database, id);
    for (const QString table : {"dailies", "encounters", "settled_files"})
        tryTo([&] {
            database.run(
                QString("INSERT OR IGNORE INTO main.%1 (%2) SELECT %2 FROM old.%1 ORDER BY rowid")
                    .arg(table, sharedColumnsOf(database, table).join(", ")));
        });
    return hasCopied;
}

std::optional<Rescue> rescueGames(Database& database, const QString& path)
{
    const QStringList files = unsettledFiles(database, path);
    if (files.isEmpty())
        return std::nullopt;
    Rescue rescue{files.first()};
    copyGames(database, files.first());
    for (const QString& backup : backupsOf(path)) {
        if (copyGames(database, backup) && rescue.backup.isEmpty())
            rescue.backup = backup;
    }
    // Those copies have told which of the earlier files were settled before.
    for (const QString& file : unsettledFiles(database, path)) {
        if (file != files.first())
            copyGames(database, file);
    }
    buildMissingRows(database);
    rescue.games =
        database.value("SELECT count(*) FROM games WHERE recency < 0 AND state != 'deleted'")
            .toInt();
    for (const QString& file : files)
        database.run("INSERT OR IGNORE INTO settled_files VALUES (?)",
                     {QFileInfo(file).fileName()});
    return rescue;
}

} // namespace ninefold
