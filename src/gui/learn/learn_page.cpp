#include "gui/learn/learn_page.h"

#include "gui/activities/tutorial_activity.h"
#include "gui/course/exercises.h"
#include "gui/learn/contents_view.h"
#include "gui/learn/technique_view.h"
#include "gui/session/session.h"

#include <QBoxLayout>

namespace ninefold {

LearnPage::LearnPage(Session& session, QWidget* parent)
    : Page(parent), m_session(session),
      m_contents(new ContentsView(m_encounters, session.settings.get(), this))
{
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
    layout()->addWidget(m_contents);
    connect(m_contents, &ContentsView::firstLessonChosen, this,
            [this] { TutorialActivity::open(m_session); });
    connect(m_contents, &ContentsView::techniqueChosen, this,
            [this](Technique technique) { openLesson(technique); });
}

void LearnPage::enter(const PageTopic& topic)
{
    m_encounters = m_session.autosave.store().encounters();
    const auto* technique = std::get_if<Technique>(&topic);
    m_skipsContents = technique != nullptr;
    if (technique) {
        openLesson(*technique, topic);
    } else {
        closeLesson();
        m_contents->enter(topic);
    }
}

bool LearnPage::stepBack()
{
    if (!m_lesson || m_skipsContents)
        return false;
    returnToContents();
    return true;
}

void LearnPage::openLesson(Technique technique, const PageTopic& topic)
{
    closeLesson();
    m_contents->hide();
    m_lesson = new TechniqueView(technique, m_encounters, this);
    connect(m_lesson, &TechniqueView::contentsChosen, this, &LearnPage::returnToContents);
    connect(m_lesson, &TechniqueView::practiceChosen, this,
            [this, technique] { startExercise(m_session, Exercise::Practice, technique); });
    connect(m_lesson, &TechniqueView::techniqueChosen, this,
            [this](Technique next) { openLesson(next); });
    layout()->addWidget(m_lesson);
    m_lesson->show();
    layout()->activate();
    m_lesson->enter(topic);
}

void LearnPage::returnToContents()
{
    const Technique technique = m_lesson->technique();
    closeLesson();
    // What the contents showed at an earlier visit may be out of date.
    if (std::exchange(m_skipsContents, false))
        m_contents->enter(technique);
    m_contents->returnFrom(technique);
}

void LearnPage::closeLesson()
{
    // Hiding what has the focus would send it anywhere.
    setFocus();
    if (TechniqueView* lesson = std::exchange(m_lesson, nullptr)) {
        lesson->hide();
        // One of its own buttons may be the caller.
        lesson->deleteLater();
    }
    m_contents->show();
    layout()->activate();
}

} // namespace ninefold
