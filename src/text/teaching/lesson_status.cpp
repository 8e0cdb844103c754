#include "text/teaching/lesson_status.h"

#include "text/names.h"
#include "text/teaching/words.h"

namespace ninefold {

QString LessonStatus::of(const LessonProgress& progress)
{
    if (progress.isLearned())
        return tr("Learned");
    if (progress.partsDone() == 0)
        return {};
    if (progress.drills == LessonProgress::drillCount)
        return tr("Only the puzzle is left");
    return tr("Drill %1 of %2").arg(progress.drills + 1).arg(LessonProgress::drillCount);
}

QString LessonStatus::actionFor(const LessonProgress& progress)
{
    if (progress.isLearned())
        return tr("Refresh");
    return progress.partsDone() > 0 ? tr("Go on") : tr("Start");
}

QString LessonStatus::practiceOf(const LessonProgress& progress)
{
    return progress.solved > 0 ? tr("%n position(s) solved", nullptr, progress.solved)
                               : tr("Not practiced yet");
}

QString LessonStatus::withoutLesson(Technique technique)
{
    return isClassicTechnique(technique) ? tr("Rarely needed") : tr("Practice only");
}

QString LessonStatus::setbacksOf(const LessonProgress& progress)
{
    return progress.setbacks() > 0 ? tr("This step has held you up in your games.") : QString();
}

QString LessonStatus::reasonFor(const Refresher& refresher)
{
    return refresher.followsSetback() ? tr("It held you up in a recent game.")
                                      : tr("One short drill keeps it fresh.");
}

QString LessonStatus::goalOf(const Chapter& chapter, const Course& course)
{
    if (!chapter.leadsTo)
        return {};
    //: %1 is a level.
    return (course.missingFor(chapter) ? tr("Leads to %1") : tr("Ready for %1"))
        .arg(Names::level(*chapter.leadsTo));
}

} // namespace ninefold
