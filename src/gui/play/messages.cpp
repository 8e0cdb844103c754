#include "gui/play/messages.h"

namespace ninefold {

Messages::Messages()
{
    m_patience.setInterval(std::chrono::milliseconds(200));
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, [this] { say(m_waiter, m_waiting); });
}

void Messages::say(const QObject* speaker, Message message)
{
    if (speaker == m_waiter)
        m_patience.stop();
    m_speaker = speaker;
    m_current = std::move(message);
    emit changed();
}

void Messages::sayWaiting(const QObject* speaker, const QString& title,
                          std::function<void()> cancel)
{
    const auto giveUp = [this, speaker, cancel = std::move(cancel)] {
        cancel();
        withdraw(speaker);
    };
    m_waiter = speaker;
    m_waiting = {.title = title, .choices = {{tr("Cancel"), giveUp}}, .close = giveUp};
    m_patience.start();
}

void Messages::withdraw(const QObject* speaker)
{
    if (speaker == m_waiter)
        m_patience.stop();
    if (isFrom(speaker))
        clear();
}

void Messages::dismiss()
{
    if (const auto close = m_current ? m_current->close : nullptr)
        close();
    clear();
}

void Messages::clear()
{
    if (!m_current)
        return;
    m_speaker = nullptr;
    m_current.reset();
    emit changed();
}

} // namespace ninefold
