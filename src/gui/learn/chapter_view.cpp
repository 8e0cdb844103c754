#include "gui/learn/chapter_view.h"

#include "generator/practice.h"
#include "gui/activities/tutorial_activity.h"
#include "gui/course/exercises.h"
#include "gui/kit/labels.h"
#include "gui/kit/wrap_layout.h"
#include "gui/learn/lesson_card.h"
#include "gui/learn/offers.h"
#include "gui/session/session.h"
#include "text/names.h"
#include "text/teaching/chapters.h"
#include "text/teaching/lessons.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace ninefold {

ChapterView::ChapterView(Session& session, const Chapter& chapter, const Course& course,
                         QWidget* parent)
    : QWidget(parent), m_session(session), m_chapter(chapter), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(8);
    addHeading();
    if (chapter.name == ChapterName::FirstSteps)
        addTutorial(course);
    addLessons(course);
    if (course.isPassed(chapter))
        addOutlook(course);
    else
        addTest();
    addRelated();
    m_column->addStretch(1);
    if (m_main)
        m_main->suggest();
}

QWidget* ChapterView::mainCard() const
{
    return m_main ? m_main : findChild<ActionCard*>();
}

void ChapterView::addHeading()
{
    QLabel* title = makeLabel(TextStyle::Heading, Chapters::titleOf(m_chapter), this);
    title->setObjectName("chapterTitle");
    auto* heading = new QVBoxLayout;
    heading->setSpacing(4);
    heading->setContentsMargins(0, 0, 0, 4);
    heading->addWidget(title);
    if (m_chapter.track() == Track::OtherRules && m_chapter.name != ChapterName::HarderClues) {
        const Position example = workedExample(m_chapter.lessons.front());
        heading->addWidget(makeLabel(TextStyle::Body, KindNames::rulesOf(example.layout()), this));
    }
    heading->addWidget(makeLabel(
        TextStyle::Quiet,
        tr("Each lesson is an example, five drills and a whole puzzle that needs it."), this));
    m_column->addLayout(heading);
}

void ChapterView::addTutorial(const Course& course)
{
    auto* card = new TutorialCard(m_session.settings.get().hasFinishedLesson, this);
    connect(card, &QPushButton::clicked, this, [this] { TutorialActivity::open(m_session); });
    m_column->addWidget(card);
    if (isNewcomer(m_session, course))
        m_main = card;
}

void ChapterView::addLessons(const Course& course)
{
    const std::optional<Technique> next = course.nextLesson(m_chapter.track());
    const bool hasNext = next && chapterOf(*next).name == m_chapter.name;
    for (const Technique lesson : m_chapter.lessons) {
        const LessonProgress progress = course.progressOf(lesson);
        auto* card = new LessonCard(lesson, progress, this);
        connect(card, &QPushButton::clicked, this, [this, lesson] { takeUp(m_session, lesson); });
        connect(card, &LessonCard::readingChosen, this,
                [this, lesson] { emit readingChosen(lesson); });
        m_column->addWidget(card);
        if (!m_main && (hasNext ? lesson == next : !progress.isLearned()))
            m_main = card;
    }
}

void ChapterView::addTest()
{
    //: %1 is a level, perhaps with a kind of puzzle: "Hard", or "Medium Killer".
    const QString task = tr("Solve one %1 puzzle without hints to pass the chapter.")
                             .arg(KindNames::withLevel(m_chapter.kind, m_chapter.level()));
    auto* card =
        hasBegunTest(m_session, m_chapter)
            ? new ActionCard({tr("Your test is waiting"), task, tr("Finish the test")}, this)
            : new ActionCard({tr("Know these already?"), task, tr("Take the test")}, this);
    card->setObjectName("chapterTest");
    card->setAside();
    connect(card, &QPushButton::clicked, this,
            [this] { startExercise(m_session, Exercise::Test, m_chapter.lessons.back()); });
    m_column->addWidget(card);
}

void ChapterView::addOutlook(const Course& course)
{
    if (!m_chapter.leadsTo)
        return;
    const Deal deal{m_chapter.kind, *m_chapter.leadsTo};
    const QString goal = KindNames::withLevel(deal.kind, deal.level);
    if (const std::optional<Technique> missing = course.missingFor(m_chapter)) {
        m_main = new ActionCard({tr("Nearly ready for %1").arg(goal),
                                 tr("You skipped an earlier lesson that such puzzles need: %1.")
                                     .arg(TechniqueNames::of(*missing)),
                                 tr("Learn it")},
                                this);
        connect(m_main, &QPushButton::clicked, this,
                [this, lesson = *missing] { takeUp(m_session, lesson); });
    } else {
        m_main =
            new ActionCard({tr("You are ready for %1").arg(goal),
                            tr("Put what you have learned to use in a real game."), tr("Play one")},
                           this);
        connect(m_main, &QPushButton::clicked, this, [this, deal] { m_session.dealer.deal(deal); });
    }
    m_main->setObjectName("chapterOutlook");
    m_column->addWidget(m_main);
}

void ChapterView::addRelated()
{
    if (m_chapter.related.empty())
        return;
    auto* links = new WrapLayout(4);
    QLabel* caption = makeLabel(
        TextStyle::Quiet, m_chapter.kind.hasRules() ? tr("See also:") : tr("Rarely needed:"), this);
    caption->setWordWrap(false);
    caption->setContentsMargins(0, 3, 0, 3);
    links->addWidget(caption);
    for (const Technique technique : m_chapter.related) {
        auto* link = new PageButton(PageButton::Look::Link, TechniqueNames::of(technique), this);
        link->setObjectName(QString::fromUtf8(idOf(technique)));
        link->setAccessibleDescription(Lessons::summaryOf(technique));
        connect(link, &QPushButton::clicked, this,
                [this, technique] { emit readingChosen(technique); });
        links->addWidget(link);
    }
    m_column->addLayout(links);
}

} // namespace ninefold
