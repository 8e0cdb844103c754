#pragma once

#include "game/study.h"
#include "gui/pages/page.h"

class QBoxLayout;

namespace ninefold {

class BoardPicture;
class PageButton;

/// The lesson of one technique: its words, its worked example, and the way into practice.
class TechniqueView : public ScrollingPage {
    Q_OBJECT

public:
    TechniqueView(Technique technique, std::span<const Encounter> encounters, QWidget* parent);

    [[nodiscard]] Technique technique() const { return m_technique; }
    /// The focus goes to the example, or to Practice for a player who has come to go on with it.
    void enter(const PageTopic& topic) override;

signals:
    void contentsChosen();
    void practiceChosen();
    void techniqueChosen(ninefold::Technique technique);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addHeader(bool isSuggested);
    void addOnwardLink();
    [[nodiscard]] QWidget* makeSection(const QString& heading, const QString& text,
                                       const char* name);

    Technique m_technique;
    Standing m_standing;
    PageButton* m_practice = nullptr;
    BoardPicture* m_board;
    QWidget* m_stepper = nullptr;
    QList<QWidget*> m_sections;
    QBoxLayout* m_halves;
    QBoxLayout* m_besideBoard;
    QBoxLayout* m_belowBoard;
};

} // namespace ninefold
