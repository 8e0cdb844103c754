#include "gui/learn/learn_page.h"

#include "gui/course/exercises.h"
#include "gui/learn/contents_view.h"
#include "gui/learn/technique_view.h"
#include "gui/session/session.h"
#include "text/teaching/chapters.h"

#include <QBoxLayout>

namespace ninefold {

LearnPage::LearnPage(Session& session, QWidget* parent)
    : Page(parent), m_session(session), m_course(courseOf(session)),
      m_contents(new ContentsView(session, m_course, this))
{
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
    layout()->addWidget(m_contents);
    connect(m_contents, &ContentsView::readingChosen, this, &LearnPage::openReference);
}

void LearnPage::enter(const PageTopic& topic)
{
    m_course = courseOf(m_session);
    const auto* technique = std::get_if<Technique>(&topic);
    m_skipsContents = technique != nullptr;
    if (technique) {
        openReference(*technique);
    } else {
        closeReference();
        m_contents->enter(topic);
    }
}

bool LearnPage::stepBack()
{
    if (!m_reference || m_skipsContents)
        return false;
    returnToContents();
    return true;
}

void LearnPage::openReference(Technique technique)
{
    closeReference();
    m_contents->hide();
    const QString origin = m_contents->showsIndex() && !m_skipsContents
                               ? ContentsView::tr("All techniques")
                               : Chapters::titleOf(chapterOf(technique));
    m_reference = new TechniqueView(technique, m_course.progressOf(technique), origin, this);
    connect(m_reference, &TechniqueView::lessonChosen, this,
            [this, technique] { goOnWith(m_session, technique); });
    connect(m_reference, &TechniqueView::contentsChosen, this, &LearnPage::returnToContents);
    connect(m_reference, &TechniqueView::practiceChosen, this,
            [this, technique] { startExercise(m_session, Exercise::Practice, technique); });
    connect(m_reference, &TechniqueView::techniqueChosen, this, &LearnPage::openReference);
    layout()->addWidget(m_reference);
    m_reference->show();
    layout()->activate();
    m_reference->enter({});
}

void LearnPage::returnToContents()
{
    const Technique technique = m_reference->technique();
    closeReference();
    // What the contents showed at an earlier visit may be out of date.
    if (std::exchange(m_skipsContents, false))
        m_contents->enter(technique);
    m_contents->returnFrom(technique);
}

void LearnPage::closeReference()
{
    // Hiding what has the focus would send it anywhere.
    setFocus();
    if (TechniqueView* reference = std::exchange(m_reference, nullptr)) {
        reference->hide();
        // One of its own buttons may be the caller.
        reference->deleteLater();
    }
    m_contents->show();
    layout()->activate();
}

} // namespace ninefold
