#pragma once

#include "game/study.h"
#include "gui/kit/tile.h"

class QBoxLayout;

namespace ninefold {

/// One lesson of a chapter. The button on it does the same as the card, and only names the action.
class LessonCard : public Tile {
    Q_OBJECT

public:
    /// The two-minute lesson.
    LessonCard(bool isDone, bool isSuggested, QWidget* parent);
    LessonCard(Technique technique, const Standing& standing, bool isSuggested, QWidget* parent);

private:
    /// Returns the column of its words.
    QBoxLayout* build(QWidget* picture, const QString& name, const QString& summary);
    void addButton(const QString& text, bool isSuggested);
};

} // namespace ninefold
