#include "storage/upkeep.h"

#include "platform/files.h"
#include "storage/days.h"

#include <QDir>
#include <QStorageInfo>
#include <QUuid>

namespace ninefold {
namespace {

constexpr qint64 longLogBytes = 4 << 20;
constexpr qsizetype keptBackups = 5;
/// Games whose rows are never erased: all but lessons, and dealt puzzles without a move.
constexpr auto isLasting = "origin != 3 AND (played OR origin != 0)";

/// Commits never sync, so the log is cut off rather than reused: after a power cut, a mix of its
/// old and new pages would corrupt the file.
void emptyLog(const QString& path)
{
    Database database(addressOf(path, "mode=rw"));
    for (int tries = 0; tries < 4; ++tries) {
        const QVariant commits = database.value("PRAGMA data_version");
        database.run("PRAGMA wal_checkpoint(PASSIVE)");
        // Cutting locks out commits, so it is done only where nothing is left to sync.
        if (database.value("PRAGMA data_version") == commits) {
            database.run("PRAGMA wal_checkpoint(TRUNCATE)");
            return;
        }
    }
}

QFileInfo backupNamed(const QString& path, const QString& label)
{
    const QFileInfo file(path);
    return QFileInfo(file.path() + "/backups/" + file.completeBaseName() + '-' + label + ".sqlite");
}

/// A backup must leave the games room to be saved.
bool hasRoomForCopyOf(const QFileInfo& file)
{
    const QStorageInfo disk(file.path());
    return !disk.isValid() || disk.bytesAvailable() > 2 * file.size();
}

/// A file of an earlier version may lack the table `drafts`.
bool hasDrafts(Database& database)
{
    return database.value("SELECT 1 FROM main.sqlite_schema WHERE name = 'drafts'").isValid()
           && database.value("SELECT 1 FROM main.drafts WHERE text IS NOT NULL").isValid();
}

/// Whether `newer` has each game and draft of `older`, and has it no less far along.
bool supersedes(const QString& newer, const QString& older)
{
    Database database(addressOf(older, "mode=ro"));
    database.run("ATTACH ? AS newer", {addressOf(newer, "mode=ro")});
    if (hasDrafts(database)
        && database
               .value(
                   "SELECT 1 FROM main.drafts AS draft WHERE text IS NOT NULL AND NOT EXISTS "
                   "(SELECT 1 FROM newer.drafts WHERE id = draft.id AND recency >= draft.recency)")
               .isValid())
        return false;
    return !database
                .value(QString("SELECT 1 FROM main.games AS game WHERE %1 AND NOT EXISTS (SELECT 1 "
                               "FROM newer.games WHERE id = game.id AND revision >= game.revision)")
                           .arg(isLasting))
                .isValid();
}

} // namespace

bool flushLog(const QString& path)
{
    const QString log = path + "-wal";
    if (QFileInfo(log).size() > longLogBytes)
        tryTo([&] { emptyLog(path); });
    return platform::syncToDisk(log) && platform::syncToDisk(QFileInfo(log).path());
}

std::optional<StorageFault> backUp(const QString& path, Day day, const QString& occasion)
{
    const QFileInfo backup = backupNamed(path, toDate(day).toString(Qt::ISODate) + occasion);
    const QString part = backup.filePath() + QUuid::createUuid().toString() + ".part";
    // A process that was killed leaves its part behind.
    for (const QFileInfo& leftOver : backup.dir().entryInfoList({"*.part*"}))
        QFile::remove(leftOver.filePath());
    if (backup.exists() || !hasRoomForCopyOf(QFileInfo(path)))
        return std::nullopt;

    auto fault = tryTo([&] {
        Database database(addressOf(path, "mode=rw"), std::chrono::seconds(1));
        if (database.value(QString("SELECT 1 FROM games WHERE ") + isLasting).isValid()
            || hasDrafts(database)) {
            platform::makeFoldersFor(part);
            database.run("VACUUM INTO ?", {part});
        }
    });
    if (fault || !platform::syncToDisk(part) || !QFile::rename(part, backup.filePath())) {
        QFile::remove(part);
        return fault;
    }
    platform::syncToDisk(backup.path());
    QStringList others = backupsOf(path);
    others.removeOne(backup.filePath());
    for (const QString& older : others.mid(keptBackups - 1)) {
        tryTo([&] {
            if (supersedes(backup.filePath(), older))
                QFile::remove(older);
        });
    }
    return std::nullopt;
}

QStringList backupsOf(const QString& path)
{
    const QFileInfo pattern = backupNamed(path, "*");
    QStringList paths;
    for (const QFileInfo& backup : pattern.dir().entryInfoList({pattern.fileName()}, QDir::Files,
                                                               QDir::Name | QDir::Reversed))
        paths << backup.filePath();
    return paths;
}

} // namespace ninefold
