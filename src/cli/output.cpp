#include "cli/output.h"

#include "cli/messages.h"
#include "platform/console.h"
#include "text/reading/reading.h"

#include <chrono>

namespace ninefold::cli {

Output::Output(const QString& path)
{
    if (path == u"-" || path == u"/dev/stdout") {
        m_isTerminal = platform::isTerminal(platform::Stream::Output);
        return;
    }
    const std::scoped_lock lock(m_fileMutex);
    m_guard.emplace([this] { discardFile(); });
    m_fileError = m_file.emplace(path, Sync::No).error();
    m_isOpen = !m_fileError;
}

Output::~Output()
{
    // Signals stay blocked after this, so the file is closed or discarded undisturbed.
    m_guard.reset();
}

void Output::write(std::string_view text)
{
    if (text.empty())
        return;
    if (m_owesEmptyLine)
        send("\n");
    m_owesEmptyLine = text.ends_with("\n\n");
    send(text.substr(0, text.size() - (m_owesEmptyLine ? 1 : 0)));
}

void Output::send(std::string_view bytes)
{
    if (!m_isOpen)
        return;
    if (m_guard) {
        const std::scoped_lock lock(m_fileMutex);
        m_file->write(bytes);
        m_fileError = m_file->error();
    } else {
        m_streamError = platform::writeTo(platform::Stream::Output, bytes);
    }
    m_isOpen = !m_fileError && !m_streamError;
}

void Output::commit()
{
    const std::scoped_lock lock(m_fileMutex);
    if (m_file)
        m_fileError = m_file->commit();
}

void Output::discardFile()
{
    // Never unlocked, as the process is about to end. Only a write to a stalled pipe holds the
    // lock for long, and a pipe leaves nothing to remove.
    if (m_fileMutex.try_lock_until(std::chrono::system_clock::now() + std::chrono::seconds(2)))
        m_file.reset();
}

bool Output::reportFailure() const
{
    if (m_fileError)
        printMessage(Reading::error(*m_fileError));
    else if (m_streamError && m_streamError != std::errc::broken_pipe)
        printMessage("Cannot write to standard output: "
                     + QString::fromStdString(m_streamError.message()) + '.');
    else
        return false;
    return true;
}

ExitStatus writeAll(const QString& path, std::string_view text)
{
    Output output(path);
    output.write(text);
    output.commit();
    return output.reportFailure() ? ExitStatus::Error : ExitStatus::Done;
}

} // namespace ninefold::cli
