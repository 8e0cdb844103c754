#include "gui/today/next_lesson_card.h"

#include "game/tutorial.h"
#include "gui/activities/tutorial_activity.h"
#include "gui/course/exercises.h"
#include "gui/kit/labels.h"
#include "gui/kit/thumbnail.h"
#include "gui/learn/lesson_bar.h"
#include "gui/learn/offers.h"
#include "gui/learn/worked_example.h"
#include "gui/session/session.h"
#include "text/teaching/chapters.h"
#include "text/teaching/lesson_status.h"
#include "text/teaching/lessons.h"

#include <QLabel>

namespace ninefold {

NextLessonCard::NextLessonCard(Session& session, QWidget* parent)
    : OfferCard(parent), m_session(session), m_bar(new LessonBar({}, this)),
      m_reason(makeLabel(TextStyle::Body, {}, this)),
      m_link(new PageButton(PageButton::Look::Link, {}, this))
{
    addDetail(m_reason);
    addDetail(m_bar);
    addFootnote(m_link);
    button().setObjectName("nextLesson");
    m_link->setObjectName("toCourse");
    connect(&button(), &PageButton::clicked, this, [this] {
        if (m_technique)
            takeUp(m_session, *m_technique);
        else
            TutorialActivity::open(m_session);
    });
    connect(m_link, &PageButton::clicked, this,
            [this] { m_session.navigation.show(PageName::Learn); });
}

void NextLessonCard::refresh()
{
    const Course course = courseOf(m_session);
    const std::vector<Technique> due = course.refreshersDue();
    const std::optional<Technique> next = course.nextLesson();
    setVisible(next || !due.empty());
    m_bar->hide();
    if (isNewcomer(m_session, course))
        offerTutorial();
    else if (!due.empty())
        offerRefresher(due.front(), course);
    else if (next)
        offerLesson(*next, course.progressOf(*next));
}

void NextLessonCard::offerTutorial()
{
    m_technique.reset();
    m_example.cancel();
    thumbnail().setScene({.position = {tutorial::puzzle()}});
    showWords({tr("New to Sudoku?"), tr("The two-minute lesson"),
               tr("Learn the rules, notes and hints by playing."), tr("Start the lesson")});
    showDetails({}, tr("See the whole course"));
}

void NextLessonCard::offerRefresher(Technique technique, const Course& course)
{
    const LessonProgress progress = course.progressOf(technique);
    showWords({tr("Time to refresh"), TechniqueNames::of(technique), Lessons::summaryOf(technique),
               LessonStatus::actionFor(progress)});
    showDetails(LessonStatus::reasonFor(progress.refresher.value()),
                course.nextLesson() ? tr("Go to your next lesson") : tr("See the whole course"));
    showExample(technique);
}

void NextLessonCard::offerLesson(Technique technique, const LessonProgress& progress)
{
    showWords({tr("Your next lesson"), TechniqueNames::of(technique), Lessons::summaryOf(technique),
               LessonStatus::actionFor(progress)});
    showDetails(LessonStatus::setbacksOf(progress), Chapters::placeOf(chapterOf(technique)));
    m_bar->setProgress(progress);
    m_bar->show();
    showExample(technique);
}

void NextLessonCard::showDetails(const QString& reason, const QString& link)
{
    m_reason->setText(reason);
    m_reason->setVisible(!reason.isEmpty());
    if (!reason.isEmpty())
        button().setAccessibleDescription(reason);
    m_link->setText(link);
}

void NextLessonCard::showExample(Technique technique)
{
    if (std::exchange(m_technique, technique) == technique)
        return;
    thumbnail().setScene({});
    m_example.start(
        [technique](const std::stop_token& /*stop*/) { return WorkedExample::of(technique); },
        [this](const WorkedExample& example) {
            thumbnail().setScene({.position = example.position, .shaded = example.decided});
        });
}

} // namespace ninefold
