#include "formats/output_file.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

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

OutputFile::OutputFile(QString path) : m_path(std::move(path))
{
    if (const QFileInfo target(m_path); target.exists() && !target.isFile())
        m_file = std::make_unique<QFile>(m_path);
    else
        m_file = std::make_unique<QSaveFile>(m_path);
    // With a buffer, Qt 6.4 would commit a file whose last piece could not be written.
    if (!m_file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        noteFailure();
}

OutputFile::~OutputFile() = default;

bool OutputFile::write(std::string_view bytes)
{
    while (!m_error && !bytes.empty()) {
        const qint64 written = m_file->write(bytes.data(), std::ssize(bytes));
        if (written > 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else
            noteFailure();
    }
    return !m_error;
}

std::optional<WriteError> OutputFile::commit()
{
    auto* replacement = qobject_cast<QSaveFile*>(m_file.get());
    if (!m_error && replacement && !replacement->commit())
        noteFailure();
    return m_error;
}

void OutputFile::noteFailure()
{
    m_error = WriteError{causeOf(*m_file, m_path), m_path, m_file->errorString()};
}

std::optional<WriteError> replaceFile(const QString& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    return file.commit();
}

} // namespace ninefold
