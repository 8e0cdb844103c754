#pragma once

#include "game/course/course.h"
#include "gui/pages/page.h"

class QBoxLayout;

namespace ninefold {

class BoardPicture;

/// The reference of one technique: its words, its worked example, and the ways into its lesson and
/// into practice.
class TechniqueView : public ScrollingPage {
    Q_OBJECT

public:
    /// `origin` names what its link leads back to.
    TechniqueView(Technique technique, const LessonProgress& progress, const QString& origin,
                  QWidget* parent);

    [[nodiscard]] Technique technique() const { return m_technique; }
    void enter(const PageTopic& topic) override;

signals:
    void contentsChosen();
    void lessonChosen();
    void practiceChosen();
    void techniqueChosen(ninefold::Technique technique);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addHeader(const LessonProgress& progress, const QString& origin);
    void addOnwardLink();
    [[nodiscard]] QWidget* makeSection(const QString& heading, const QStringList& paragraphs,
                                       const char* name);

    Technique m_technique;
    BoardPicture* m_board;
    QWidget* m_stepper = nullptr;
    QList<QWidget*> m_sections;
    QBoxLayout* m_halves;
    QBoxLayout* m_besideBoard;
    QBoxLayout* m_belowBoard;
};

} // namespace ninefold
