#include "gui/learn/lesson_card.h"

#include "game/tutorial.h"
#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "gui/kit/labels.h"
#include "gui/kit/thumbnail.h"
#include "gui/learn/lesson_bar.h"
#include "gui/learn/pattern_sketch.h"
#include "text/teaching/lesson_status.h"
#include "text/teaching/lessons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace ninefold {

ActionCard::ActionCard(const Words& words, QWidget* parent)
    : Tile(parent), m_row(new QHBoxLayout(this)), m_words(new QVBoxLayout),
      m_buttons(new QHBoxLayout), m_button(new PageButton(Look::Plain, words.action, this))
{
    setAccessibleName(words.title);
    setAccessibleDescription(words.text);
    m_words->setSpacing(4);
    m_words->addWidget(makeLabel(TextStyle::Strong, words.title, this));
    m_words->addWidget(makeLabel(TextStyle::Quiet, words.text, this));
    m_button->setFocusPolicy(Qt::NoFocus);
    m_button->setAccessibleDescription(words.title);
    connect(m_button, &QPushButton::clicked, this, &QPushButton::click);
    m_row->setContentsMargins(16, 12, 16, 12);
    m_row->setSpacing(14);
    // An aligned layout would give wrapped words no more than their usual height.
    auto* centered = new QVBoxLayout;
    centered->setSpacing(0);
    centered->addStretch(1);
    centered->addLayout(m_words);
    centered->addStretch(1);
    m_row->addLayout(centered, 1);
    m_buttons->addWidget(m_button);
    m_buttons->setAlignment(Qt::AlignVCenter);
    m_row->addLayout(m_buttons);
}

void ActionCard::suggest()
{
    m_button->setLook(Look::Primary);
}

void ActionCard::setAside()
{
    m_isAside = true;
}

void ActionCard::addPicture(QWidget* picture)
{
    picture->setFixedSize(PatternSketch::side, PatternSketch::side);
    m_row->setContentsMargins(10, 7, 16, 7);
    m_row->insertWidget(0, picture);
}

void ActionCard::addDetail(QWidget* detail, const QString& spoken)
{
    m_words->addWidget(detail);
    if (!spoken.isEmpty())
        setAccessibleName(accessibleName() + ", " + spoken);
}

void ActionCard::addBeforeButton(QWidget* widget)
{
    m_buttons->insertWidget(0, widget);
}

void ActionCard::resizeEvent(QResizeEvent* /*event*/)
{
    m_buttons->setDirection(width() < 36 * textUnit() ? QBoxLayout::BottomToTop
                                                      : QBoxLayout::LeftToRight);
}

void ActionCard::paintEvent(QPaintEvent* event)
{
    if (!m_isAside || hasFocus() || underMouse()) {
        Tile::paintEvent(event);
        return;
    }
    QPainter painter(this);
    drawRounded(painter, rect(), Qt::NoBrush, QPen(currentTheme().thinLine, 1, Qt::DashLine), 12);
}

TutorialCard::TutorialCard(bool isDone, QWidget* parent)
    : ActionCard({tr("The two-minute lesson"), tr("The rules, notes and hints, on a real board"),
                  isDone ? tr("Again") : tr("Start")},
                 parent)
{
    setObjectName("twoMinuteLesson");
    auto* picture = new Thumbnail(this);
    picture->setScene({.position = {tutorial::puzzle()}});
    addPicture(picture);
    if (isDone) {
        QLabel* done = makeLabel(TextStyle::Quiet, "✓ " + tr("Done"), this);
        setInk(done, Ink::Success);
        addDetail(done, tr("Done"));
    }
}

LessonCard::LessonCard(Technique technique, const LessonProgress& progress, QWidget* parent)
    : ActionCard({TechniqueNames::of(technique), Lessons::summaryOf(technique),
                  LessonStatus::actionFor(progress)},
                 parent)
{
    setObjectName(QString::fromUtf8(idOf(technique)));
    addPicture(new PatternSketch(technique, this));
    addDetail(new LessonBar(progress, this), LessonStatus::of(progress));
    if (const QString setbacks = LessonStatus::setbacksOf(progress); !setbacks.isEmpty()) {
        QLabel* reason = makeLabel(TextStyle::Quiet, setbacks, this);
        setInk(reason, Ink::Accent);
        addDetail(reason, setbacks);
    }
    if (progress.partsDone() > 0 || progress.isLearned()) {
        auto* read = new PageButton(Look::Link, tr("Read"), this);
        read->setAccessibleName(tr("Read about %1").arg(TechniqueNames::of(technique)));
        connect(read, &QPushButton::clicked, this, &LessonCard::readingChosen);
        addBeforeButton(read);
    }
}

} // namespace ninefold
