#include "gui/learn/lesson_card.h"

#include "game/tutorial.h"
#include "gui/appearance.h"
#include "gui/kit/labels.h"
#include "gui/kit/thumbnail.h"
#include "gui/learn/pattern_sketch.h"
#include "gui/learn/standing_bar.h"
#include "text/teaching/lessons.h"
#include "text/teaching/practice_words.h"

#include <QBoxLayout>
#include <QLabel>

namespace ninefold {

LessonCard::LessonCard(bool isDone, bool isSuggested, QWidget* parent) : Tile(parent)
{
    setObjectName("twoMinuteLesson");
    auto* picture = new Thumbnail(this);
    picture->setFixedSize(76, 76);
    picture->setScene({.position = {tutorial::puzzle()}});
    QBoxLayout* words = build(picture, tr("The two-minute lesson"),
                              tr("The rules, notes and hints, on a real board"));
    if (isDone) {
        QLabel* done = makeLabel(TextStyle::Quiet, "✓ " + tr("Done"), this);
        setInk(done, Ink::Success);
        words->addWidget(done);
        setAccessibleName(accessibleName() + ", " + tr("Done"));
    }
    addButton(isDone ? tr("Again") : tr("Start"), isSuggested);
}

LessonCard::LessonCard(Technique technique, const Standing& standing, bool isSuggested,
                       QWidget* parent)
    : Tile(parent)
{
    setObjectName(QString::fromUtf8(idOf(technique)));
    QBoxLayout* words = build(new PatternSketch(technique, this), TechniqueNames::of(technique),
                              Lessons::summaryOf(technique));
    words->addWidget(new StandingBar(standing, this));
    QStringList spoken{accessibleName(), StandingBar::wordsFor(standing)};
    if (isSuggested)
        spoken << PracticeWords::suggestion(standing);
    spoken.removeAll(QString());
    setAccessibleName(spoken.join(", "));
    if (isSuggested && standing.setbacks() > 0) {
        QLabel* reason = makeLabel(TextStyle::Body, PracticeWords::suggestion(standing), this);
        setInk(reason, Ink::Accent);
        words->addWidget(reason);
    }

    if (standing.isLearned())
        addButton(tr("Refresh"), isSuggested);
    else
        addButton(standing.tried > 0 ? tr("Go on") : tr("Start"), isSuggested);
}

QBoxLayout* LessonCard::build(QWidget* picture, const QString& name, const QString& summary)
{
    setAccessibleName(name);
    setAccessibleDescription(summary);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 10, 16, 10);
    row->setSpacing(14);
    row->addWidget(picture);
    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    words->setAlignment(Qt::AlignVCenter);
    words->addWidget(makeLabel(TextStyle::Strong, name, this));
    words->addWidget(makeLabel(TextStyle::Quiet, summary, this));
    row->addLayout(words, 1);
    return words;
}

void LessonCard::addButton(const QString& text, bool isSuggested)
{
    auto* button = new PageButton(isSuggested ? Look::Primary : Look::Plain, text, this);
    button->setFocusPolicy(Qt::NoFocus);
    button->setAccessibleDescription(accessibleName());
    connect(button, &QPushButton::clicked, this, &QPushButton::click);
    layout()->addWidget(button);
}

} // namespace ninefold
