#pragma once

#include "game/course/course.h"

#include <QWidget>

namespace ninefold {

/// A dash for each part of a lesson, and in words where the player is.
class LessonBar : public QWidget {
public:
    explicit LessonBar(const LessonProgress& progress, QWidget* parent);

    void setProgress(const LessonProgress& progress);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int widthOfWords() const;

    LessonProgress m_progress;
};

} // namespace ninefold
