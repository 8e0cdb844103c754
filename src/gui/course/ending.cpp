#include "gui/course/ending.h"

#include "gui/activities/review_activity.h"
#include "gui/course/exercises.h"
#include "gui/session/session.h"
#include "text/names.h"
#include "text/teaching/chapters.h"
#include "text/teaching/lessons.h"

namespace ninefold {

Ending::Ending(Session& session)
    : m_session(session), m_exercise(session.document.game().exercise),
      m_technique(session.document.game().practiced.value()), m_chapter(chapterOf(m_technique)),
      m_course(courseOf(session))
{
}

bool Ending::isAchieved() const
{
    const std::optional<Win>& win = m_session.document.game().win;
    return win
           && (m_exercise == Exercise::Puzzle || (m_exercise == Exercise::Test && !win->assisted));
}

std::optional<Level> Ending::levelReached() const
{
    const bool isReady =
        isAchieved() && m_course.isPassed(m_chapter) && !m_course.missingFor(m_chapter);
    return isReady ? m_chapter.leadsTo : std::nullopt;
}

std::optional<Technique> Ending::nextLesson() const
{
    const auto missing = m_course.isPassed(m_chapter) && m_chapter.leadsTo
                             ? m_course.missingFor(m_chapter)
                             : std::nullopt;
    return missing ? missing : m_course.nextLesson();
}

WinSummary Ending::summary() const
{
    WinSummary win{
        .title = title(), .time = m_session.document.game().win.value().time, .choices = choices()};
    if (isAchieved())
        win.help = whatWasLearned() + '\n' + whatComesNext();
    else if (m_exercise == Exercise::Test)
        win.help = tr("The test had ended, so this puzzle does not pass the chapter.");
    return win;
}

QString Ending::title() const
{
    if (!isAchieved())
        return tr("Solved!");
    if (const auto level = levelReached())
        return tr("You are ready for %1").arg(KindNames::withLevel(m_chapter.kind, *level));
    return m_exercise == Exercise::Test
               ? tr("You have passed the test")
               : tr("You have learned %1").arg(TechniqueNames::of(m_technique));
}

QString Ending::whatWasLearned() const
{
    const QString chapter = Chapters::titleOf(m_chapter);
    if (m_exercise == Exercise::Test)
        return tr("You have passed the chapter “%1”.").arg(chapter);
    if (levelReached())
        return tr("You have learned %1, which ends the chapter “%2”.")
            .arg(TechniqueNames::of(m_technique), chapter);
    if (m_course.isPassed(m_chapter))
        return tr("That ends the chapter “%1”.").arg(chapter);
    //: Makes a sentence of the summary of a technique.
    return tr("%1.").arg(Lessons::summaryOf(m_technique));
}

QString Ending::whatComesNext() const
{
    const auto next = nextLesson();
    if (!next)
        return tr("That was the last lesson. Refreshers will come up on Today.");
    if (m_course.isPassed(m_chapter) && m_chapter.leadsTo && !levelReached())
        return tr("%1 also takes %2, so that comes next.")
            .arg(KindNames::withLevel(m_chapter.kind, *m_chapter.leadsTo),
                 TechniqueNames::of(*next));
    return tr("Next comes %1.").arg(TechniqueNames::of(*next));
}

std::vector<Message::Choice> Ending::choices() const
{
    Session& session = m_session;
    std::vector<Message::Choice> offered;
    if (const auto level = levelReached()) {
        const Deal deal{m_chapter.kind, *level};
        //: %1 is a level, with or without a kind: "Hard", or "Medium Killer".
        offered.push_back({tr("Play %1").arg(KindNames::withLevel(deal.kind, deal.level)),
                           [&session, deal] { session.dealer.deal(deal); }});
    }
    if (!isAchieved()) {
        offered.push_back(retry());
        // What stopped the player says which lesson to take.
        if (m_exercise == Exercise::Test)
            offered.push_back({.label = tr("Review"),
                               .act =
                                   [&session] {
                                       session.analysis.start();
                                       ReviewActivity::openAtBoard(session);
                                   },
                               .key = Qt::Key_R});
    } else if (const auto next = nextLesson()) {
        offered.push_back({.label = tr("Next lesson"),
                           .act = [&session, next] { goOnWith(session, *next); },
                           .key = Qt::Key_N});
    }
    offered.push_back(ownGameChoice(session));
    offered.front().isPrimary = true;
    return offered;
}

Message::Choice Ending::retry() const
{
    const Exercise next =
        m_exercise == Exercise::Drill ? m_course.nextExerciseOf(m_technique) : m_exercise;
    return {.label = next == Exercise::Test ? tr("New test") : tr("Next puzzle"),
            .act = [&session = m_session, next,
                    technique = m_technique] { startExercise(session, next, technique); },
            .key = Qt::Key_N};
}

} // namespace ninefold
