#include "gui/activities/pause_activity.h"

#include "gui/session/session.h"

namespace ninefold {

void PauseActivity::present(Display& display)
{
    display.coverWith(tr("Paused"));
    display.card = {.title = tr("Paused"),
                    .body = tr("Your game is safe, and the clock is stopped."),
                    .choices = {{tr("Resume"), [this] { end(); }, true}}};
}

bool PauseActivity::handle(Command command)
{
    if (command == Command::Confirm || command == Command::Escape || command == Command::Space)
        end();
    return true;
}

bool PauseActivity::handleClick(Cell /*cell*/)
{
    end();
    return true;
}

void PauseActivity::enter()
{
    session().grader.suspend();
}

void PauseActivity::leave()
{
    session().grader.resume();
}

} // namespace ninefold
