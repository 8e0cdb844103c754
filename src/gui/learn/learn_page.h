#pragma once

#include "game/study.h"
#include "gui/pages/page.h"

namespace ninefold {

class ContentsView;
class TechniqueView;

/// Shows its contents, or the lesson of one technique in their place.
class LearnPage : public Page {
    Q_OBJECT

public:
    LearnPage(Session& session, QWidget* parent);

    void enter(const PageTopic& topic) override;
    bool stepBack() override;

private:
    void openLesson(Technique technique, const PageTopic& topic = {});
    void returnToContents();
    void closeLesson();

    Session& m_session;
    std::vector<Encounter> m_encounters;
    ContentsView* m_contents;
    TechniqueView* m_lesson = nullptr;
    /// The lesson was opened from outside the page, so Esc does not stop at the contents.
    bool m_skipsContents = false;
};

} // namespace ninefold
