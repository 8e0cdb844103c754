#pragma once

#include "cli/messages.h"
#include "formats/output_file.h"
#include "platform/console.h"

#include <QString>

#include <mutex>
#include <optional>
#include <string_view>
#include <system_error>

namespace ninefold::cli {

/// Where results go: standard output, or a file that only `commit()` replaces.
class Output {
public:
    /// `-` is standard output. Make this before any thread: it sets up signal handling.
    explicit Output(const QString& path);
    ~Output();

    [[nodiscard]] bool isTerminal() const { return m_isTerminal; }
    /// False after a failure, and once the reader of a pipe has left.
    [[nodiscard]] bool isOpen() const { return m_isOpen; }

    /// An empty line at the end is held back until more follows, so it only ever parts entries.
    void write(std::string_view text);
    void commit();

    /// Says on standard error what failed, if anything did. A closed pipe is no failure.
    [[nodiscard]] bool reportFailure() const;

private:
    void send(std::string_view bytes);
    void discardFile();

    /// Keeps a signal from discarding the file while it is in use.
    std::timed_mutex m_fileMutex;
    std::optional<platform::InterruptGuard> m_guard;
    std::optional<OutputFile> m_file;
    std::optional<WriteError> m_fileError;
    std::error_code m_streamError;
    bool m_isTerminal = false;
    bool m_isOpen = true;
    bool m_owesEmptyLine = false;
};

/// Writes a whole result at once, and reports any failure.
[[nodiscard]] ExitStatus writeAll(const QString& path, std::string_view text);

} // namespace ninefold::cli
