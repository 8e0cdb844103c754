#include "gui/activities/waiting_activity.h"

#include "gui/session/session.h"

namespace ninefold {

WaitingActivity::WaitingActivity(Session& session, For what, QString title)
    : Activity(session, Kind::Waiting), m_what(what), m_title(std::move(title))
{
    m_patience.setSingleShot(true);
    m_patience.start(std::chrono::milliseconds(200));
    connect(&m_patience, &QTimer::timeout, &session.changes, &Changes::announce);
}

void WaitingActivity::finish(const std::function<void()>& next)
{
    const Changes::Batch batch(session().changes);
    end();
    next();
}

void WaitingActivity::present(Display& display)
{
    display.isBriefWait = m_patience.isActive();
    if (display.isBriefWait)
        return;
    if (m_what == For::Puzzle)
        display.coverWith(m_title);
    display.card = {.title = m_title, .choices = {{tr("Cancel"), [this] { end(); }}}};
}

bool WaitingActivity::handle(Command command)
{
    if (command == Command::Escape)
        end();
    return command == Command::Escape || m_what == For::Puzzle;
}

Permits WaitingActivity::forbidden() const
{
    return m_what == For::Puzzle ? allPermits : Permits();
}

} // namespace ninefold
