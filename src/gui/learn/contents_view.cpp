#include "gui/learn/contents_view.h"

#include "gui/kit/labels.h"
#include "gui/kit/wrap_layout.h"
#include "gui/learn/chapter_button.h"
#include "gui/learn/chapter_view.h"
#include "gui/learn/lesson_card.h"
#include "gui/learn/offers.h"
#include "gui/learn/technique_index.h"
#include "gui/session/session.h"
#include "text/teaching/chapters.h"
#include "text/teaching/lesson_status.h"
#include "text/teaching/lessons.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace ninefold {

ContentsView::ContentsView(Session& session, const Course& course, QWidget* parent)
    : ScrollingPage(parent), m_session(session), m_course(course), m_header(new QHBoxLayout)
{
    auto* chips = new WrapLayout(10);
    const auto addChip = [&](const QString& title) {
        auto* chip = new PageButton(PageButton::Look::Chip, title, content());
        chips->addWidget(chip);
        return chip;
    };
    for (const Track track : allTracks) {
        m_trackChips[track] = addChip(Chapters::titleOf(track));
        connect(m_trackChips[track], &QPushButton::clicked, this,
                [this, track] { showTrack(track); });
    }
    m_indexChip = addChip(tr("All techniques"));
    connect(m_indexChip, &QPushButton::clicked, this, &ContentsView::showIndex);

    m_header->addWidget(makeLabel(TextStyle::Title, tr("Learn"), content()), 1);
    m_header->addLayout(chips);
    column().addLayout(m_header);
    column().addStretch(1);
}

void ContentsView::enter(const PageTopic& topic)
{
    showRefreshers();
    const auto* asked = std::get_if<Technique>(&topic);
    const Game& game = m_session.document.game();
    std::optional<Technique> wanted = asked ? std::optional(*asked) : std::nullopt;
    if (!wanted && !game.practiced)
        wanted = m_course.introductionTo(game.givens.layout().kind());
    if (!wanted)
        wanted = m_course.nextLesson();
    showTrack(wanted ? chapterOf(*wanted).track() : Track::Classic, wanted);
    if (!wanted && m_refreshers)
        focusFromTop(m_refreshers);
}

void ContentsView::returnFrom(Technique technique)
{
    const auto find = [&] {
        return m_body->findChild<PageButton*>(QString::fromUtf8(idOf(technique)));
    };
    if (!find())
        enter(technique);
    else if (m_index && !find()->isVisible())
        m_index->searchFor({});
    focusFromTop(find());
}

void ContentsView::resizeEvent(QResizeEvent* event)
{
    ScrollingPage::resizeEvent(event);
    arrange();
}

/// Typing a name begins a search.
void ContentsView::keyPressEvent(QKeyEvent* event)
{
    const QString typed = event->text();
    if (typed.isEmpty() || !typed.front().isLetter()
        || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        event->ignore();
        return;
    }
    if (!m_index)
        showIndex();
    m_index->searchFor(typed);
}

void ContentsView::showTrack(Track track, std::optional<Technique> wanted)
{
    m_trackChips.at(track)->setChecked(true);
    if (m_refreshers)
        m_refreshers->show();
    replaceBody(new QWidget(content()));
    auto* halves = new QHBoxLayout(m_body);
    halves->setContentsMargins({});
    m_chapters = new QWidget(m_body);
    m_chapters->setLayout(new WrapLayout(2));
    halves->addWidget(m_chapters);

    if (!wanted)
        wanted = m_course.nextLesson(track);
    ChapterButton* opened = nullptr;
    for (const Chapter& chapter : allChapters()) {
        if (chapter.track() != track)
            continue;
        auto* button = new ChapterButton(chapter, m_course, m_chapters);
        m_chapters->layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, chosen = &chapter] { showChapter(*chosen); });
        if (!opened || (wanted && chapterOf(*wanted).name == chapter.name))
            opened = button;
    }
    arrange();
    m_body->show();
    opened->click();
}

void ContentsView::showChapter(const Chapter& chapter)
{
    auto* view = new ChapterView(m_session, chapter, m_course, m_body);
    connect(view, &ChapterView::readingChosen, this, &ContentsView::readingChosen);
    delete std::exchange(m_lessons, view);
    static_cast<QBoxLayout*>(m_body->layout())->addWidget(view, 1);
    view->show();
    focusFromTop(view->mainCard());
}

void ContentsView::showRefreshers()
{
    delete std::exchange(m_refreshers, nullptr);
    const std::vector<Technique> due = m_course.refreshersDue();
    if (due.empty())
        return;
    QStringList names;
    for (const Technique technique : due)
        names << TechniqueNames::of(technique);
    const Technique first = due.front();
    const LessonProgress progress = m_course.progressOf(first);
    auto* card =
        new ActionCard({tr("Time to refresh: %1").arg(QLocale().createSeparatedList(names)),
                        due.size() == 1 ? LessonStatus::reasonFor(progress.refresher.value())
                                        : tr("One short drill of each keeps them fresh."),
                        LessonStatus::actionFor(progress)},
                       content());
    card->setObjectName("refreshers");
    connect(card, &QPushButton::clicked, this, [this, first] { takeUp(m_session, first); });
    column().insertWidget(1, card);
    m_refreshers = card;
}

void ContentsView::showIndex()
{
    m_indexChip->setChecked(true);
    if (m_refreshers)
        m_refreshers->hide();
    auto* index = new TechniqueIndex(m_course, content());
    replaceBody(index);
    m_index = index;
    connect(index, &TechniqueIndex::chosen, this, &ContentsView::readingChosen);
    index->show();
    focusFromTop(index);
}

void ContentsView::replaceBody(QWidget* body)
{
    delete std::exchange(m_body, body);
    m_index = nullptr;
    m_chapters = m_lessons = nullptr;
    column().insertWidget(column().count() - 1, body);
}

/// Where the page is narrow, the chapters are a row of numbers above their lessons.
void ContentsView::arrange()
{
    const auto directionFor = [](bool isWide) {
        return isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom;
    };
    m_header->setDirection(directionFor(width() >= 32 * textUnit() + 130));
    m_header->setStretch(0, m_header->direction() == QBoxLayout::LeftToRight ? 1 : 0);
    if (!m_chapters)
        return;
    const bool isWide = width() >= 56 * textUnit();
    auto* halves = static_cast<QBoxLayout*>(m_body->layout());
    halves->setDirection(directionFor(isWide));
    halves->setSpacing(isWide ? 26 : 8);
    m_chapters->setMaximumWidth(isWide ? ChapterButton::fullWidth() : QWIDGETSIZE_MAX);
    for (ChapterButton* button : m_chapters->findChildren<ChapterButton*>())
        button->setCompact(!isWide);
}

} // namespace ninefold
