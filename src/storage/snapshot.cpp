#include "storage/snapshot.h"

#include <QFile>
#include <QFileInfo>
#include <QUrl>

namespace ninefold {
namespace {

QString readOnlyAddressOf(const QString& path)
{
    return QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) + "?mode=ro";
}

} // namespace

Snapshot::Snapshot(const QString& path) : m_address(readOnlyAddressOf(path) + "&immutable=1")
{
    // The latest moves are in the log, which SQLite reads only where it can write an index of it.
    const QString log = path + "-wal";
    if (QFileInfo(log).size() == 0 || !m_folder.emplace().isValid())
        return;
    const QString copy = m_folder->filePath("games");
    if (QFile::copy(path, copy) && QFile::copy(log, copy + "-wal"))
        m_address = readOnlyAddressOf(copy);
}

} // namespace ninefold
