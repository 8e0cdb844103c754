#include "gui/learn/contents_view.h"

#include "gui/kit/labels.h"
#include "gui/kit/wrap_layout.h"
#include "gui/learn/chapter_button.h"
#include "gui/learn/lesson_card.h"
#include "gui/learn/technique_index.h"
#include "gui/session/settings.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

#include <algorithm>

namespace ninefold {

ContentsView::ContentsView(const std::vector<Encounter>& encounters, const Preferences& preferences,
                           QWidget* parent)
    : ScrollingPage(parent), m_encounters(encounters), m_preferences(preferences),
      m_header(new QHBoxLayout)
{
    auto* chips = new WrapLayout(10);
    const auto addChip = [&](const QString& title) {
        auto* chip = new PageButton(PageButton::Look::Chip, title, content());
        chips->addWidget(chip);
        return chip;
    };
    for (const Track track : {Track::Classic, Track::Killer, Track::OtherRules}) {
        m_trackChips[track] = addChip(Chapters::titleOf(track));
        connect(m_trackChips[track], &QPushButton::clicked, this,
                [this, track] { showTrack(track, m_suggested); });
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
    m_suggested = isNewcomer() ? std::nullopt : suggestedTechnique(m_encounters);
    const auto* asked = std::get_if<Technique>(&topic);
    const std::optional<Technique> wanted = asked ? *asked : m_suggested;
    showTrack(wanted ? chapterOf(*wanted).track() : Track::Classic, wanted);
}

void ContentsView::returnFrom(Technique technique)
{
    const auto findCard = [&] { return findChild<Tile*>(QString::fromUtf8(idOf(technique))); };
    if (const Tile* card = findCard(); !card || !card->isVisible())
        enter(technique);
    focusFromTop(findCard());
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
    replaceBody(new QWidget(content()));
    auto* halves = new QHBoxLayout(m_body);
    halves->setContentsMargins({});
    m_chapters = new QWidget(m_body);
    m_chapters->setLayout(new WrapLayout(2));
    halves->addWidget(m_chapters);

    ChapterButton* opened = nullptr;
    ChapterButton* firstUnlearned = nullptr;
    for (int number = 1; const Chapter& chapter : allChapters()) {
        if (chapter.track() != track)
            continue;
        const int learned = learnedCountOf(chapter);
        auto* button = new ChapterButton(chapter, number++, learned, m_chapters);
        m_chapters->layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, chapter] { showChapter(chapter); });
        if (wanted && std::ranges::count(chapter.lessons, *wanted) > 0)
            opened = button;
        if (!firstUnlearned && learned < std::ssize(chapter.lessons))
            firstUnlearned = button;
    }
    arrange();
    m_body->show();
    if (!opened)
        opened = firstUnlearned ? firstUnlearned : m_chapters->findChild<ChapterButton*>();
    opened->click();
}

void ContentsView::showChapter(const Chapter& chapter)
{
    delete std::exchange(m_lessons, new QWidget(m_body));
    auto* cards = new QVBoxLayout(m_lessons);
    cards->setContentsMargins({});
    cards->setSpacing(10);
    QLabel* title = makeLabel(TextStyle::Heading, Chapters::titleOf(chapter), m_lessons);
    title->setObjectName("chapterTitle");
    auto* heading = new QVBoxLayout;
    heading->setSpacing(4);
    heading->addWidget(title);
    heading->addWidget(
        makeLabel(TextStyle::Quiet,
                  tr("See an example, then solve %n position(s) unaided to learn a technique.",
                     nullptr, Standing::drillsToLearn),
                  m_lessons));
    cards->addLayout(heading);

    LessonCard* main = nullptr;
    if (chapter.lessons.front() == allTechniques.front()) {
        auto* card = new LessonCard(m_preferences.hasFinishedLesson, isNewcomer(), m_lessons);
        connect(card, &QPushButton::clicked, this, &ContentsView::firstLessonChosen);
        cards->addWidget(card);
        main = isNewcomer() ? card : nullptr;
    }
    for (const Technique technique : chapter.lessons) {
        const Standing standing = standingWith(technique, m_encounters);
        auto* card = new LessonCard(technique, standing, technique == m_suggested, m_lessons);
        connect(card, &QPushButton::clicked, this,
                [this, technique] { emit techniqueChosen(technique); });
        cards->addWidget(card);
        if (technique == m_suggested || (!main && !standing.isLearned()))
            main = card;
    }
    cards->addStretch(1);
    static_cast<QBoxLayout*>(m_body->layout())->addWidget(m_lessons, 1);
    m_lessons->show();
    focusFromTop(main ? main : m_lessons->findChild<LessonCard*>());
}

void ContentsView::showIndex()
{
    m_indexChip->setChecked(true);
    auto* index = new TechniqueIndex(m_encounters, content());
    replaceBody(index);
    m_index = index;
    connect(index, &TechniqueIndex::chosen, this, &ContentsView::techniqueChosen);
    index->show();
    focusFromTop(index);
}

void ContentsView::replaceBody(QWidget* body)
{
    delete std::exchange(m_body, body);
    m_index = nullptr;
    m_chapters = m_lessons = nullptr;
    column().insertWidget(1, body);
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

/// For such a player, the two-minute lesson is the place to begin.
bool ContentsView::isNewcomer() const
{
    return m_encounters.empty() && !m_preferences.hasFinishedLesson;
}

int ContentsView::learnedCountOf(const Chapter& chapter) const
{
    return static_cast<int>(std::ranges::count_if(chapter.lessons, [this](Technique technique) {
        return standingWith(technique, m_encounters).isLearned();
    }));
}

} // namespace ninefold
