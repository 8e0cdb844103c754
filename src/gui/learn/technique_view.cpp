#include "gui/learn/technique_view.h"

#include "gui/appearance.h"
#include "gui/board_picture.h"
#include "gui/kit/labels.h"
#include "gui/learn/example_stepper.h"
#include "gui/learn/standing_bar.h"
#include "text/names.h"
#include "text/teaching/chapters.h"
#include "text/teaching/lessons.h"
#include "text/teaching/practice_words.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace ninefold {

TechniqueView::TechniqueView(Technique technique, std::span<const Encounter> encounters,
                             QWidget* parent)
    : ScrollingPage(parent), m_technique(technique),
      m_standing(standingWith(technique, encounters)), m_board(new BoardPicture(content())),
      m_halves(new QHBoxLayout), m_besideBoard(new QVBoxLayout), m_belowBoard(new QVBoxLayout)
{
    setAccessibleName(TechniqueNames::of(technique));
    addHeader(technique == suggestedTechnique(encounters));
    m_board->setAccessibleName(tr("Worked example"));
    m_stepper = new ExampleStepper(WorkedExample::of(technique), *m_board, content());
    const Lesson lesson = Lessons::of(technique);
    m_sections = {
        makeSection(tr("The idea"), lesson.idea, "idea"),
        makeSection(tr("How to spot it"), lesson.spotting, "spotting"),
        makeSection(tr("Words and marks"), Lessons::glossaryFor(technique).join('\n'), "glossary")};

    m_besideBoard->addWidget(m_stepper);
    m_besideBoard->addStretch(1);
    m_halves->addWidget(m_board, 0, Qt::AlignTop | Qt::AlignHCenter);
    m_halves->addLayout(m_besideBoard, 1);
    column().addLayout(m_halves);
    column().addLayout(m_belowBoard);
    addOnwardLink();
    column().addStretch(1);
}

void TechniqueView::enter(const PageTopic& topic)
{
    const bool goesOn = m_standing.tried > 0 && !std::holds_alternative<Technique>(topic);
    focusFromTop(goesOn ? m_practice : m_stepper);
}

void TechniqueView::resizeEvent(QResizeEvent* event)
{
    ScrollingPage::resizeEvent(event);
    const int unit = textUnit();
    const int room = width() - 2 * column().contentsMargins().left();
    const bool isWide = room >= 58 * unit;
    const bool isStacked = room < 250 + 15 * unit || height() > width() * 5 / 4;
    const int widest = isStacked ? room - 12 : std::min(room * 11 / 20, room - 15 * unit - 40);
    const int highest = height() - (isStacked ? 20 * unit : 8 * unit + 40);
    const int side = std::max(260, std::min(widest, highest));
    m_board->setFixedSize(side, side);
    m_halves->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_halves->setSpacing(isWide ? 26 : 12);
    m_besideBoard->setSpacing(14);

    // The example stays beside its board, and the words join it where there is room.
    for (QWidget* section : std::as_const(m_sections)) {
        m_besideBoard->removeWidget(section);
        m_belowBoard->removeWidget(section);
        if (isWide && !isStacked)
            m_besideBoard->insertWidget(
                section == m_sections.first() ? 0 : m_besideBoard->count() - 1, section);
        else
            m_belowBoard->addWidget(section);
    }
}

void TechniqueView::addHeader(bool isSuggested)
{
    const QString chapter = Chapters::titleOf(chapterOf(m_technique));
    auto* contents = new PageButton(PageButton::Look::Link, "‹ " + chapter, content());
    contents->setObjectName("contents");
    contents->setAccessibleName(tr("Back to the chapter %1").arg(chapter));
    connect(contents, &QPushButton::clicked, this, &TechniqueView::contentsChosen);

    QLabel* name = makeLabel(TextStyle::Title, TechniqueNames::of(m_technique), content());
    name->setObjectName("techniqueName");
    m_practice = new PageButton(PageButton::Look::Primary, tr("Practice"), content());
    m_practice->setObjectName("practice");
    m_practice->setToolTip(tr("Start a new puzzle at the moment when it needs this technique"));
    connect(m_practice, &QPushButton::clicked, this, &TechniqueView::practiceChosen);
    QLabel* record = makeLabel(
        TextStyle::Quiet,
        Names::level(levelOf(m_technique)) + " · " + PracticeWords::record(m_standing), content());
    record->setObjectName("record");

    auto* header = new QGridLayout;
    header->setVerticalSpacing(2);
    header->setColumnStretch(0, 1);
    header->addWidget(contents, 0, 0, Qt::AlignLeft);
    header->addWidget(new StandingBar(m_standing, content()), 0, 1, Qt::AlignRight);
    header->addWidget(name, 1, 0);
    header->addWidget(m_practice, 1, 1, Qt::AlignRight);
    header->addWidget(record, 2, 0, 1, 2);
    if (isSuggested && m_standing.setbacks() > 0) {
        QLabel* reason =
            makeLabel(TextStyle::Body, PracticeWords::suggestion(m_standing), content());
        reason->setObjectName("suggestion");
        setInk(reason, Ink::Accent);
        header->addWidget(reason, 3, 0, 1, 2);
    }
    column().addLayout(header);
}

void TechniqueView::addOnwardLink()
{
    std::vector<Technique> track;
    for (const Track own = chapterOf(m_technique).track(); const Chapter& chapter : allChapters()) {
        if (chapter.track() == own)
            track.insert(track.end(), chapter.lessons.begin(), chapter.lessons.end());
    }
    const auto next = std::next(std::ranges::find(track, m_technique));
    if (next == track.end())
        return;
    auto* link = new PageButton(PageButton::Look::Link,
                                tr("Next lesson: %1").arg(TechniqueNames::of(*next)), content());
    connect(link, &QPushButton::clicked, this,
            [this, technique = *next] { emit techniqueChosen(technique); });
    auto* section = new QWidget(content());
    auto* row = new QHBoxLayout(section);
    row->setContentsMargins({});
    row->addStretch(1);
    row->addWidget(link);
    m_sections << section;
}

QWidget* TechniqueView::makeSection(const QString& heading, const QString& text, const char* name)
{
    auto* section = new QWidget(content());
    auto* rows = new QVBoxLayout(section);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    rows->addWidget(makeLabel(TextStyle::Strong, heading, section));
    QLabel* words = makeLabel(TextStyle::Body, text, section);
    words->setObjectName(name);
    rows->addWidget(words);
    return section;
}

} // namespace ninefold
