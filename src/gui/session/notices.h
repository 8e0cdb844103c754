#pragma once

#include "gui/session/changes.h"
#include "gui/session/message.h"

namespace ninefold {

/// A passing line, such as the answer to Check. It shows beside the card of the activity, and
/// never changes what the window is doing. A move, Esc, or another activity or page takes it away.
class Notices {
public:
    explicit Notices(Changes& changes) : m_changes(changes) {}

    [[nodiscard]] const std::optional<Message>& current() const { return m_current; }

    void say(Message message);
    /// Says something so slight that it also passes when the cursor moves.
    void mention(Message message);
    void withdrawMention();
    void clear();

private:
    Changes& m_changes;
    std::optional<Message> m_current;
    bool m_isSlight = false;
};

} // namespace ninefold
