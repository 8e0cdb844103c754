#include "gui/session/notices.h"

#include <utility>

namespace ninefold {

void Notices::say(Message message)
{
    message.close = [this] { clear(); };
    m_current = std::move(message);
    m_isSlight = false;
    m_changes.announce();
}

void Notices::mention(Message message)
{
    m_current = std::move(message);
    m_isSlight = true;
    m_changes.announce();
}

void Notices::withdrawMention()
{
    if (m_isSlight)
        clear();
}

void Notices::clear()
{
    if (std::exchange(m_current, std::nullopt))
        m_changes.announce();
}

} // namespace ninefold
