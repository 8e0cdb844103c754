#include "render/paper/picture_folder.h"

#include "formats/output_file.h"
#include "render/art/setter_art.h"
#include "text/reading/reading.h"

#include <QScopeGuard>
#include <QTemporaryFile>

#include <cerrno>

namespace ninefold {
namespace {

QString cannotWrite(const QString& path, const QString& reason)
{
    return Reading::error(WriteError{WriteError::Code::Other, path, reason});
}

/// A link that leads nowhere is in the way as well.
bool isTaken(const QFileInfo& file)
{
    return file.exists() || file.isSymLink();
}

/// The folder and those above it that are yet to be made, from the inside out.
QStringList missingFoldersOf(const QDir& folder)
{
    QStringList missing;
    for (QFileInfo each(folder.absolutePath()); !isTaken(each) && each.path() != each.filePath();
         each.setFile(each.path()))
        missing << each.filePath();
    return missing;
}

} // namespace

PictureFolder::PictureFolder(const QString& path, PictureFormat format, bool withSolutions)
    : m_folder(path), m_format(format), m_withSolutions(withSolutions)
{
}

PictureFolder::Outcome PictureFolder::write(const PuzzleList& list,
                                            const std::stop_token& stop) const
{
    if (list.title.size() > Puzzle::longestTitle)
        return tr("The title of a picture can have at most %1 characters, and this one has %2.")
            .arg(Puzzle::longestTitle)
            .arg(list.title.size());
    const QStringList paths = pathsFor(list.count);
    if (const std::optional<QString> obstacle = obstacleTo(paths))
        return *obstacle;
    // The folder is touched only once all are made, so a run that is killed leaves nothing in it.
    QTemporaryFile pictures;
    if (!pictures.open())
        return cannotWrite(QDir::tempPath(), pictures.errorString());
    QList<qint64> sizes;
    QStringList flaws;
    for (int index = 0; index < list.count; ++index) {
        const std::optional<Puzzle> puzzle = list.at(index, stop);
        if (!puzzle || stop.stop_requested())
            return QString();
        if (!art::canBeDrawn(puzzle->givens().layout()))
            return Reading::tooMuchToPaint();
        const std::vector<PuzzlePicture> made = picturesOf(*puzzle, index + 1, list, stop);
        if (const std::optional<QString> flaw = made.back().flawOf(tr("Puzzle %1").arg(index + 1)))
            flaws << *flaw;
        for (const PuzzlePicture& picture : made) {
            const QByteArray bytes = picture.encoded(m_format);
            if (bytes.isEmpty())
                return cannotWrite(paths[sizes.size()], qt_error_string(ENOMEM));
            if (pictures.write(bytes) != bytes.size() || !pictures.flush())
                return cannotWrite(QDir::tempPath(), pictures.errorString());
            sizes << bytes.size();
        }
    }
    if (stop.stop_requested())
        return QString();
    if (const std::optional<QString> failure = place(paths, pictures, sizes))
        return *failure;
    return flaws;
}

std::vector<PuzzlePicture> PictureFolder::picturesOf(Puzzle puzzle, int number,
                                                     const PuzzleList& list,
                                                     const std::stop_token& stop) const
{
    const bool isBooklet = !list.bookletCode.isEmpty();
    const bool isSeries = list.count > 1 && (isBooklet || !list.title.isEmpty());
    const PictureLabel label{.statesLevel = isBooklet, .number = isSeries ? number : 0};
    if (!list.title.isEmpty())
        puzzle.setTitle(list.title);
    std::vector made{PuzzlePicture::ofPuzzle(puzzle, label, stop)};
    if (m_withSolutions)
        made.push_back(PuzzlePicture::ofSolution(puzzle, label, stop));
    return made;
}

QStringList PictureFolder::pathsFor(int puzzleCount) const
{
    QStringList paths;
    for (int number = 1; number <= puzzleCount; ++number) {
        paths << m_folder.filePath(QString::number(number) + '.' + suffixOf(m_format));
        if (m_withSolutions)
            paths << m_folder.filePath(QString::number(number) + "-solution." + suffixOf(m_format));
    }
    return paths;
}

std::optional<QString> PictureFolder::obstacleTo(const QStringList& paths) const
{
    const QStringList missing = missingFoldersOf(m_folder);
    const QFileInfo nearest(missing.isEmpty() ? m_folder.path() : QFileInfo(missing.last()).path());
    if (!nearest.isDir())
        return tr("“%1” is not a folder.").arg(QDir::toNativeSeparators(nearest.filePath()));
    if (!nearest.isWritable())
        return Reading::error(WriteError{WriteError::Code::NoPermission, m_folder.path()});
    for (const QString& path : paths) {
        if (isTaken(QFileInfo(path)))
            return tr("“%1” exists already, and no file is replaced. Choose another folder.")
                .arg(QDir::toNativeSeparators(path));
    }
    return std::nullopt;
}

std::optional<QString> PictureFolder::place(const QStringList& paths, QFile& pictures,
                                            const QList<qint64>& sizes) const
{
    const QStringList newFolders = missingFoldersOf(m_folder);
    qsizetype created = 0;
    auto takeBack = qScopeGuard([&] {
        for (const QString& path : paths.first(created))
            QFile::remove(path);
        for (const QString& folder : newFolders)
            QDir().rmdir(folder);
    });
    // If this fails, so does the first file, which tells why.
    QDir().mkpath(m_folder.path());
    pictures.seek(0);
    for (const QString& path : paths) {
        QFile file(path);
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
            return cannotWrite(path, file.errorString());
        const qint64 size = sizes[created++];
        if (file.write(pictures.read(size)) != size)
            return cannotWrite(path, file.errorString());
    }
    takeBack.dismiss();
    return std::nullopt;
}

} // namespace ninefold
