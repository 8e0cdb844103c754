#include "formats/stages/byte_source.h"

#include <QFileInfo>

#include <algorithm>
#include <cerrno>
#include <utility>

#ifdef Q_OS_UNIX
#include <poll.h>
#include <unistd.h>
#endif

namespace ninefold::formats {
namespace {

using Code = ReadError::Code;
constexpr QIODevice::OpenMode openMode = QIODevice::ReadOnly | QIODevice::Unbuffered;

#ifdef Q_OS_UNIX

bool waitForInput(const QFile& file, int milliseconds)
{
    pollfd request{.fd = file.handle(), .events = POLLIN, .revents = 0};
    return ::poll(&request, 1, milliseconds) > 0;
}

/// `QFile::read` would wait until the buffer is full.
qint64 readSome(QFile& file, std::span<char> into)
{
    while (true) {
        const qint64 count = ::read(file.handle(), into.data(), into.size());
        if (count >= 0 || (errno != EINTR && errno != EAGAIN))
            return count;
        waitForInput(file, -1);
    }
}

#else

bool waitForInput(const QFile& file, int)
{
    return !file.isSequential();
}

qint64 readSome(QFile& file, std::span<char> into)
{
    return file.read(into.data(), std::ssize(into));
}

#endif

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
    else if (!source.m_file->open(openMode))
        source.m_openError = {.code = Code::CannotRead, .detail = source.m_file->errorString()};
    return source;
}

ByteSource ByteSource::standardInput()
{
    ByteSource source;
    source.m_file = std::make_unique<QFile>();
    if (!source.m_file->open(0, openMode))
        source.m_openError = {.code = Code::CannotRead, .detail = source.m_file->errorString()};
    return source;
}

Result<qsizetype, ReadError> ByteSource::read(std::span<char> into)
{
    if (m_openError)
        return *m_openError;
    if (m_file) {
        const qint64 count = readSome(*m_file, into);
        if (count < 0)
            return ReadError{.code = Code::CannotRead, .detail = qt_error_string(errno)};
        return static_cast<qsizetype>(count);
    }
    const qsizetype count = std::min<qsizetype>(std::ssize(into), m_bytes.size() - m_offset);
    std::copy_n(m_bytes.constData() + m_offset, count, into.data());
    m_offset += count;
    return count;
}

bool ByteSource::wouldWait() const
{
    return m_file && m_file->isOpen() && !waitForInput(*m_file, 0);
}

} // namespace ninefold::formats
