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
    const Course course = courseOf(session);
    Exercise next = course.nextExerciseOf(lesson);
    if (const auto refresher = course.progressOf(lesson).refresher)
        next = refresher->due() <= today() ? Exercise::Refresher : Exercise::Practice;
    startExercise(session, next, lesson);
}

} // namespace ninefold
