#include "gui/learn/technique_view.h"

#include "generator/practice.h"
#include "gui/appearance.h"
#include "gui/board_picture.h"
#include "gui/kit/labels.h"
#include "gui/learn/example_stepper.h"
#include "gui/learn/lesson_bar.h"
#include "text/names.h"
#include "text/teaching/chapters.h"
#include "text/teaching/lesson_status.h"
#include "text/teaching/lessons.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace ninefold {

TechniqueView::TechniqueView(Technique technique, const LessonProgress& progress,
                             const QString& origin, QWidget* parent)
    : ScrollingPage(parent), m_technique(technique), m_board(new BoardPicture(content())),
      m_halves(new QHBoxLayout), m_besideBoard(new QVBoxLayout), m_belowBoard(new QVBoxLayout)
{
    setAccessibleName(TechniqueNames::of(technique));
    addHeader(progress, origin);
    m_board->setAccessibleName(tr("Worked example"));
    m_stepper = new ExampleStepper(technique, *m_board, content());
    const Lesson lesson = Lessons::of(technique);
    m_sections = {makeSection(tr("The idea"), {lesson.idea}, "idea"),
                  makeSection(tr("How to spot it"), {lesson.spotting}, "spotting"),
                  makeSection(tr("Words and marks"), Lessons::glossaryFor(technique), "glossary")};
    // A hint may have led here from a puzzle with other clues.
    if (const Position example = workedExample(technique);
        chapterOf(technique).track() == Track::OtherRules)
        m_sections.insert(
            2, makeSection(tr("The rules"), {KindNames::rulesOf(example.layout())}, "rules"));

    m_besideBoard->addWidget(m_stepper);
    m_besideBoard->addStretch(1);
    m_halves->addWidget(m_board, 0, Qt::AlignTop | Qt::AlignHCenter);
    m_halves->addLayout(m_besideBoard, 1);
    column().addLayout(m_halves);
    column().addLayout(m_belowBoard);
    addOnwardLink();
    column().addStretch(1);
}

void TechniqueView::enter(const PageTopic& /*topic*/)
{
    focusFromTop(m_stepper);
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

void TechniqueView::addHeader(const LessonProgress& progress, const QString& origin)
{
    auto* contents = new PageButton(PageButton::Look::Link, "‹ " + origin, content());
    contents->setObjectName("contents");
    contents->setAccessibleName(tr("Back to %1").arg(origin));
    connect(contents, &QPushButton::clicked, this, &TechniqueView::contentsChosen);
    QLabel* name = makeLabel(TextStyle::Title, TechniqueNames::of(m_technique), content());
    name->setObjectName("techniqueName");

    auto* buttons = new QHBoxLayout;
    const bool offersLesson = hasLesson(m_technique) && !progress.hasSolvedPuzzle;
    const bool leadsWithLesson = offersLesson && !progress.isLearned();
    const auto addButton = [&](const QString& text, const char* objectName, bool isPrimary) {
        auto* button = new PageButton(
            isPrimary ? PageButton::Look::Primary : PageButton::Look::Plain, text, content());
        button->setObjectName(objectName);
        buttons->addWidget(button);
        return button;
    };
    PageButton* practice = addButton(tr("Practice"), "practice", !leadsWithLesson);
    practice->setToolTip(tr("Start a new puzzle at the moment when it needs this technique"));
    connect(practice, &QPushButton::clicked, this, &TechniqueView::practiceChosen);
    if (offersLesson) {
        const QString text = progress.partsDone() > 0 ? tr("Go on") : tr("Take the lesson");
        connect(addButton(text, "lesson", leadsWithLesson), &QPushButton::clicked, this,
                &TechniqueView::lessonChosen);
    }

    QStringList facts{Names::level(levelOf(m_technique)), LessonStatus::practiceOf(progress)};
    if (!hasLesson(m_technique))
        facts.insert(1, LessonStatus::withoutLesson(m_technique));
    QLabel* record = makeLabel(TextStyle::Quiet, facts.join(" · "), content());
    record->setObjectName("record");

    auto* top = new QHBoxLayout;
    top->addWidget(contents);
    top->addStretch(1);
    if (hasLesson(m_technique))
        top->addWidget(new LessonBar(progress, content()));
    auto* middle = new QHBoxLayout;
    middle->addWidget(name, 1);
    middle->addLayout(buttons);
    auto* header = new QVBoxLayout;
    header->setSpacing(2);
    header->addLayout(top);
    header->addLayout(middle);
    header->addWidget(record);
    buttons->setSpacing(8);
    if (progress.setbacks() > 0) {
        QLabel* reason = makeLabel(TextStyle::Body, LessonStatus::setbacksOf(progress), content());
        reason->setObjectName("setbacks");
        setInk(reason, Ink::Accent);
        header->addWidget(reason);
    }
    column().addLayout(header);
}

void TechniqueView::addOnwardLink()
{
    std::vector<Technique> track;
    for (const Track own = chapterOf(m_technique).track(); const Chapter& chapter : allChapters()) {
        if (chapter.track() != own)
            continue;
        track.insert(track.end(), chapter.lessons.begin(), chapter.lessons.end());
        track.insert(track.end(), chapter.related.begin(), chapter.related.end());
    }
    const auto next = std::next(std::ranges::find(track, m_technique));
    if (next == track.end())
        return;
    auto* link = new PageButton(PageButton::Look::Link,
                                tr("Read on: %1").arg(TechniqueNames::of(*next)), content());
    connect(link, &QPushButton::clicked, this,
            [this, technique = *next] { emit techniqueChosen(technique); });
    auto* section = new QWidget(content());
    auto* row = new QHBoxLayout(section);
    row->setContentsMargins({});
    row->addStretch(1);
    row->addWidget(link);
    m_sections << section;
}

QWidget* TechniqueView::makeSection(const QString& heading, const QStringList& paragraphs,
                                    const char* name)
{
    auto* section = new QWidget(content());
    auto* rows = new QVBoxLayout(section);
    rows->setContentsMargins({});
    rows->setSpacing(6);
    rows->addWidget(makeLabel(TextStyle::Strong, heading, section));
    for (const QString& paragraph : paragraphs) {
        QLabel* words = makeLabel(TextStyle::Body, paragraph, section);
        words->setObjectName(name);
        rows->addWidget(words);
    }
    return section;
}

} // namespace ninefold
