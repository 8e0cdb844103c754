#include "gui/learn/offers.h"

#include "gui/course/exercises.h"
#include "gui/session/session.h"
#include "storage/days.h"

namespace ninefold {

bool isNewcomer(const Session& session, const Course& course)
{
    return course.isUntouched() && !session.settings.get().hasFinishedLesson;
}

void takeUp(Session& session, Technique lesson)
{
    if (const auto refresher = courseOf(session).progressOf(lesson).refresher)
        startExercise(session,
                      refresher->due() <= today() ? Exercise::Refresher : Exercise::Practice,
                      lesson);
    else
        goOnWith(session, lesson);
}

} // namespace ninefold
