#include "storage/rescue.h"

#include "storage/database.h"
#include "storage/snapshot.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <optional>
#include <set>

namespace ninefold {
namespace {

using Ids = std::set<qlonglong>;

/// For work that may fail, since it reads a damaged file. Returns whether it was done.
template <typename Work>
bool tryTo(Work work)
{
    try {
        work();
        return true;
    } catch (const StorageFault&) {
        return false;
    }
}

/// A set-aside file, attached to the database as `old`. Any read of it may fail.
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

    /// A scan ends at the first bad page, so each list of games is read from both of its ends.
    [[nodiscard]] Ids ids() const
    {
        Ids found;
        for (const QString scan :
             {"SELECT id FROM old.games ORDER BY id", "SELECT id FROM old.games ORDER BY recency",
              "SELECT DISTINCT game FROM old.moves ORDER BY game"}) {
            for (const char* direction : {" ASC", " DESC"}) {
                tryTo([&] {
                    for (RowCursor row = m_database.run(scan + direction); row.next();)
                        found.insert(row.first().toLongLong());
                });
            }
        }
        return found;
    }

    /// Its row can be read, and the database has no game with this id.
    [[nodiscard]] std::optional<QString> stateOfMissing(qlonglong id) const
    {
        QVariant state;
        tryTo([&] {
            state = m_database.value("SELECT state FROM old.games WHERE id = ? AND id NOT IN "
                                     "(SELECT id FROM main.games)",
                                     {id});
        });
        return state.isValid() ? std::optional(state.toString()) : std::nullopt;
    }

    /// For what a game can do without, and what a file of version 1 lacks.
    void copyIfPossible(const QString& statement, const QVariantList& values = {}) const
    {
        tryTo([&] { m_database.run(statement, values); });
    }

private:
    Database& m_database;
    Snapshot m_snapshot;
};

/// False where the old file is damaged there. A fault of the new one is thrown on.
bool copyUnlessDamaged(Database& database, qlonglong id, const QStringList& statements)
{
    try {
        database.transact([&] {
            for (const QString& statement : statements)
                database.run(statement, {id});
        });
        return true;
    } catch (const StorageFault& fault) {
        if (fault.kind != StorageFault::Kind::Damaged)
            throw;
        return false;
    }
}

void settle(Database& database, const QString& setAsidePath)
{
    database.run("INSERT OR IGNORE INTO settled_files VALUES (?)",
                 {QFileInfo(setAsidePath).fileName()});
}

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

int countSetAsideGames(Database& database, const QString& path)
{
    Ids games;
    for (const QString& file : unsettledFiles(database, path)) {
        const OldFile old(database, file);
        for (const qlonglong id : old.ids()) {
            if (old.stateOfMissing(id).value_or("deleted") != "deleted")
                games.insert(id);
        }
    }
    return static_cast<int>(games.size());
}

int rescueGames(Database& database, const QString& setAsidePath)
{
    const OldFile old(database, setAsidePath);
    int count = 0;
    QString copyRow;
    for (const qlonglong id : old.ids()) {
        const auto state = old.stateOfMissing(id);
        if (!state)
            continue;
        if (copyRow.isEmpty()) {
            const QVariant shared = database.value(
                "SELECT group_concat(name) FROM pragma_table_info('games', 'main') "
                "WHERE name IN (SELECT name FROM pragma_table_info('games', 'old'))");
            copyRow = QString("INSERT OR IGNORE INTO main.games (%1) SELECT %1 FROM old.games "
                              "WHERE id = ?")
                          .arg(shared.toString());
        }
        // It goes behind every game that has been played since.
        const QString ageRow = "UPDATE main.games SET recency = recency - (1 << 32) WHERE id = ?";
        if (copyUnlessDamaged(database, id,
                              {copyRow, ageRow,
                               "INSERT OR IGNORE INTO main.moves SELECT game, number, kind, "
                               "changes FROM old.moves WHERE game = ?"})) {
            old.copyIfPossible(
                "INSERT OR IGNORE INTO main.journal SELECT * FROM old.journal WHERE game = ?",
                {id});
            count += *state == "deleted" ? 0 : 1;
            continue;
        }
        // Its result still counts. The revision tells a window that has the moves to write them.
        copyUnlessDamaged(database, id,
                          {copyRow, ageRow,
                           "UPDATE main.games SET state = 'deleted', moves_made = 0, "
                           "revision = -1 WHERE id = ?"});
    }
    old.copyIfPossible("INSERT OR IGNORE INTO main.encounters SELECT * FROM old.encounters");
    settle(database, setAsidePath);
    return count;
}

int rescueAllGames(Database& database, const QString& path)
{
    int count = 0;
    for (const QString& file : unsettledFiles(database, path))
        count += rescueGames(database, file);
    return count;
}

void leaveSetAsideGames(Database& database, const QString& path)
{
    for (const QString& file : unsettledFiles(database, path))
        settle(database, file);
}

} // namespace ninefold
