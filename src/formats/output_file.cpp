#include "formats/output_file.h"

#include "platform/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSaveFile>

#include <filesystem>
#include <utility>

namespace ninefold {
namespace {

WriteError::Code causeOf(const QFileDevice& file, const QString& path)
{
    using enum WriteError::Code;
    const QFileInfo target(path);
    const QFileInfo folder(target.absolutePath());
    if (target.isDir())
        return IsFolder;
    if (!folder.isDir())
        return NoSuchFolder;
    if (file.isOpen())
        return file.error() == QFileDevice::ResourceError ? DiskFull : Other;
    return !folder.isWritable() || (target.exists() && !target.isWritable()) ? NoPermission : Other;
}

} // namespace

OutputFile::OutputFile(QString path, Sync sync) : m_path(std::move(path))
{
    // With a buffer, Qt 6.4 would commit a file whose last piece could not be written.
    QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    const QFileInfo target(m_path);
    const std::optional<int> descriptor = platform::descriptorNamed(m_path);
    if (descriptor || (target.exists() && !target.isFile())) {
        m_file = std::make_unique<QFile>(m_path);
    } else if (sync == Sync::Yes || target.isSymLink()
               || (target.exists() && !target.isWritable())) {
        m_file = std::make_unique<QSaveFile>(m_path);
    } else {
        // QSaveFile always waits for the disk.
        const QString name =
            QString::asprintf(".ninefold-%08x", QRandomGenerator::system()->generate());
        m_file = std::make_unique<QFile>(target.dir().filePath(name));
        mode |= QIODevice::NewOnly;
    }
    // Opened anew by its name, a log that the shell holds open would be emptied.
    if (!(descriptor ? static_cast<QFile&>(*m_file).open(*descriptor, mode) : m_file->open(mode))) {
        noteFailure(m_file->errorString());
    } else if (mode.testFlag(QIODevice::NewOnly)) {
        m_destination = target.absoluteFilePath();
        if (target.exists())
            m_file->setPermissions(target.permissions());
    }
}

OutputFile::~OutputFile()
{
    if (!m_destination.isEmpty()) {
        m_file->close();
        QFile::remove(m_file->fileName());
    }
}

bool OutputFile::write(std::string_view bytes)
{
    while (!m_error && !bytes.empty()) {
        const qint64 written = m_file->write(bytes.data(), std::ssize(bytes));
        if (written > 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else
            noteFailure(m_file->errorString());
    }
    return !m_error;
}

std::optional<WriteError> OutputFile::commit()
{
    auto* replacement = qobject_cast<QSaveFile*>(m_file.get());
    if (!m_error && replacement && !replacement->commit())
        noteFailure(m_file->errorString());
    if (!m_error && !m_destination.isEmpty()) {
        m_file->close();
        std::error_code failure;
        std::filesystem::rename(QFileInfo(m_file->fileName()).filesystemFilePath(),
                                QFileInfo(m_destination).filesystemFilePath(), failure);
        if (failure)
            noteFailure(QString::fromStdString(failure.message()));
        else
            m_destination.clear();
    }
    return m_error;
}

void OutputFile::noteFailure(const QString& reason)
{
    m_error = WriteError{causeOf(*m_file, m_path), m_path, reason};
}

std::optional<WriteError> replaceFile(const QString& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    return file.commit();
}

} // namespace ninefold
