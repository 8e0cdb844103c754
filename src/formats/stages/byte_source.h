#pragma once

#include "core/result.h"
#include "formats/read_error.h"

#include <QByteArray>
#include <QFile>

#include <memory>
#include <optional>
#include <span>
#include <stop_token>

namespace ninefold::formats {

/// A file, standard input or bytes in memory.
class ByteSource {
public:
    explicit ByteSource(QByteArray bytes);
    [[nodiscard]] static ByteSource file(const QString& path);
    [[nodiscard]] static ByteSource standardInput();

    /// Takes what has arrived, and waits only if nothing has. 0 at the end.
    [[nodiscard]] Result<qsizetype, ReadError> read(std::span<char> into,
                                                    const std::stop_token& stop);
    [[nodiscard]] bool wouldWait() const;

private:
    ByteSource() = default;

    std::unique_ptr<QFile> m_file;
    std::optional<ReadError> m_openError;
    QByteArray m_bytes;
    qsizetype m_offset = 0;
};

} // namespace ninefold::formats
