#pragma once

#include "game/course/course.h"

#include <QWidget>

class QBoxLayout;

namespace ninefold {

class ActionCard;
struct Session;

/// One chapter of the course: its lessons, its test or what follows it, and its rarer techniques.
class ChapterView : public QWidget {
    Q_OBJECT

public:
    ChapterView(Session& session, const Chapter& chapter, const Course& course, QWidget* parent);

    /// The card to go on with.
    [[nodiscard]] QWidget* mainCard() const;

signals:
    void readingChosen(ninefold::Technique technique);

private:
    void addHeading();
    void addTutorial(const Course& course);
    void addLessons(const Course& course);
    void addTest();
    void addOutlook(const Course& course);
    void addRelated();

    Session& m_session;
    const Chapter& m_chapter;
    QBoxLayout* m_column;
    ActionCard* m_main = nullptr;
};

} // namespace ninefold
