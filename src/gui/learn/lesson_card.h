#pragma once

#include "game/course/course.h"
#include "gui/kit/tile.h"

class QBoxLayout;

namespace ninefold {

/// A wide card of a chapter. The button on it does the same as the card, and only names the action.
class ActionCard : public Tile {
    Q_OBJECT

public:
    struct Words {
        QString title;
        QString text;
        QString action;
    };

    ActionCard(const Words& words, QWidget* parent);

    /// It is the one to go on with.
    void suggest();
    /// It is a way around the lessons, and so stands back from them.
    void setAside();

protected:
    void addPicture(QWidget* picture);
    /// Below the text. A screen reader hears `spoken` after the title.
    void addDetail(QWidget* detail, const QString& spoken);
    void addBeforeButton(QWidget* widget);

    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QBoxLayout* m_row;
    QBoxLayout* m_words;
    QBoxLayout* m_buttons;
    PageButton* m_button;
    bool m_isAside = false;
};

class TutorialCard : public ActionCard {
    Q_OBJECT

public:
    TutorialCard(bool isDone, QWidget* parent);
};

class LessonCard : public ActionCard {
    Q_OBJECT

public:
    LessonCard(Technique technique, const LessonProgress& progress, QWidget* parent);

signals:
    /// The player wants the idea and the example again, which the lesson is past.
    void readingChosen();
};

} // namespace ninefold
