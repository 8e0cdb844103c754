#include "gui/activities/activity_stack.h"

#include "game/tutorial.h"
#include "gui/activities/play_activity.h"
#include "gui/activities/trial_activity.h"
#include "gui/activities/tutorial_activity.h"
#include "gui/activities/win_activity.h"
#include "gui/course/whole_puzzle_activity.h"
#include "gui/session/session.h"

#include <algorithm>
#include <ranges>

namespace ninefold {

void Activity::end()
{
    if (!m_hasEnded)
        m_session.activities.end(m_kind);
}

ActivityStack::ActivityStack(Session& session)
    : m_session(session), m_stack{new PlayActivity(session)}
{
    top().setParent(this);
    connect(&session.document, &Document::aboutToChange, this, [this] {
        while (!top().outlastsMoves())
            pop();
    });
    connect(&session.document, &Document::opened, this, &ActivityStack::openGame);
    connect(&session.document, &Document::positionChanged, this, &ActivityStack::followPosition);
}

void ActivityStack::openGame()
{
    while (m_stack.size() > 1)
        pop();
    const Game& game = m_session.document.game();
    // An exercise of one step is never resumed, so its activity starts where its step is made.
    if (game.practiced && !game.isOneStep())
        start<WholePuzzleActivity>();
    else if (game.isTrial)
        start<TrialActivity>();
    else if (tutorial::isTutorial(game))
        start<TutorialActivity>();
}

void ActivityStack::followPosition()
{
    // A copy, since an activity may start a wait.
    for (Activity* activity : std::vector(m_stack))
        activity->followPosition();
    if (m_session.document.isComplete())
        start<WinActivity>();
}

void ActivityStack::end(Activity::Kind kind)
{
    while (has(kind))
        pop();
}

void ActivityStack::interrupt()
{
    end(Activity::Kind::Waiting);
    end(Activity::Kind::Question);
    top().rest();
}

void ActivityStack::reset()
{
    while (!top().outlastsMoves() && top().kind() != Activity::Kind::Win)
        pop();
}

Activity* ActivityStack::find(Activity::Kind kind) const
{
    const auto found = std::ranges::find(m_stack, kind, &Activity::kind);
    return found == m_stack.end() ? nullptr : *found;
}

bool ActivityStack::allows(Permit permit) const
{
    return m_session.navigation.isAtBoard()
           && std::ranges::none_of(m_stack, [permit](const Activity* activity) {
                  return activity->forbidden().testFlag(permit);
              });
}

Display ActivityStack::display() const
{
    Display display;
    for (Activity* activity : m_stack)
        activity->present(display);
    return display;
}

template <typename Ask>
bool ActivityStack::offer(Ask ask)
{
    const Changes::Batch batch(m_session.changes);
    return std::ranges::any_of(std::vector(m_stack.rbegin(), m_stack.rend()), ask);
}

bool ActivityStack::handle(Activity::Command command)
{
    return offer([command](Activity* activity) { return activity->handle(command); });
}

void ActivityStack::handleClick(Cell cell)
{
    offer([cell](Activity* activity) { return activity->handleClick(cell); });
}

bool ActivityStack::handleWriting(const Writing& writing)
{
    return offer([&writing](Activity* activity) { return activity->handleWriting(writing); });
}

void ActivityStack::followCursor()
{
    top().followCursor();
}

void ActivityStack::push(Activity* activity)
{
    const Changes::Batch batch(m_session.changes);
    interrupt();
    end(activity->kind());
    m_session.notices.clear();
    activity->setParent(this);
    m_stack.push_back(activity);
    activity->enter();
}

void ActivityStack::pop()
{
    const Changes::Batch batch(m_session.changes);
    Activity* ended = m_stack.back();
    ended->m_hasEnded = true;
    ended->m_job.cancel();
    ended->rest();
    ended->leave();
    m_stack.pop_back();
    // An activity often ends itself, so its code may still be running.
    ended->deleteLater();
}

} // namespace ninefold
