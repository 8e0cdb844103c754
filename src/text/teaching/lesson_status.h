#pragma once

#include "game/course/course.h"

#include <QCoreApplication>
#include <QString>

namespace ninefold {

/// What the pages say of a player's progress with a lesson or a chapter.
class LessonStatus {
    Q_DECLARE_TR_FUNCTIONS(ninefold::LessonStatus)

public:
    /// "Drill 3 of 5" for the part that comes next, or "Learned". Empty before the first.
    [[nodiscard]] static QString of(const LessonProgress& progress);
    /// "Start", "Go on" or "Refresh"
    [[nodiscard]] static QString actionFor(const LessonProgress& progress);
    /// "3 positions solved", or that there was none.
    [[nodiscard]] static QString practiceOf(const LessonProgress& progress);
    /// What stands in place of the progress of a technique that has no lesson.
    [[nodiscard]] static QString withoutLesson(Technique technique);
    /// Where it held the player up. Empty if nowhere.
    [[nodiscard]] static QString setbacksOf(const LessonProgress& progress);
    [[nodiscard]] static QString reasonFor(const Refresher& refresher);
    /// "Leads to Hard" or "Ready for Hard". Empty for a chapter that ends no level.
    [[nodiscard]] static QString goalOf(const Chapter& chapter, const Course& course);
};

} // namespace ninefold
