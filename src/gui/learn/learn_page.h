#pragma once

#include "game/course/course.h"
#include "gui/pages/page.h"

namespace ninefold {

class ContentsView;
class TechniqueView;

/// Shows its contents, or the reference of one technique in their place.
class LearnPage : public Page {
    Q_OBJECT

public:
    LearnPage(Session& session, QWidget* parent);

    void enter(const PageTopic& topic) override;
    bool stepBack() override;

private:
    void openReference(Technique technique);
    void returnToContents();
    void closeReference();

    Session& m_session;
    Course m_course;
    ContentsView* m_contents;
    TechniqueView* m_reference = nullptr;
    /// The reference was opened from outside the page, so Esc does not stop at the contents.
    bool m_skipsContents = false;
};

} // namespace ninefold
