#include "formats/stages/byte_source.h"

#include "platform/files.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace ninefold::formats {
namespace {

using Code = ReadError::Code;

} // namespace

ByteSource::ByteSource(QByteArray bytes) : m_bytes(std::move(bytes)) {}

ByteSource ByteSource::file(const QString& path)
{
    ByteSource source;
    source.m_file = std::make_unique<QFile>(path);
    if (const QFileInfo info(path); !info.exists())
        source.m_openError = {.code = Code::NoSuchFile, .detail = path};
    else if (info.isDir())
        source.m_openError = {.code = Code::IsFolder, .detail = path};
    else if (!platform::openAtOnce(*source.m_file))
        source.m_openError = {.code = Code::CannotRead, .detail = qt_error_string()};
    return source;
}

ByteSource ByteSource::standardInput()
{
    ByteSource source;
    source.m_file = std::make_unique<QFile>();
    if (!source.m_file->open(0, QIODevice::ReadOnly | QIODevice::Unbuffered))
        source.m_openError = {.code = Code::CannotRead, .detail = source.m_file->errorString()};
    return source;
}

Result<qsizetype, ReadError> ByteSource::read(std::span<char> into, const std::stop_token& stop)
{
    if (m_openError)
        return *m_openError;
    if (m_file) {
        const qint64 count = platform::readSome(*m_file, into, stop);
        if (count < 0)
            return ReadError{.code = Code::CannotRead, .detail = qt_error_string()};
        return static_cast<qsizetype>(count);
    }
    const qsizetype count = std::min<qsizetype>(std::ssize(into), m_bytes.size() - m_offset);
    std::copy_n(m_bytes.constData() + m_offset, count, into.data());
    m_offset += count;
    return count;
}

bool ByteSource::wouldWait() const
{
    return m_file && m_file->isOpen() && !platform::hasInput(*m_file);
}

} // namespace ninefold::formats
