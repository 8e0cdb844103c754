#pragma once

#include "gui/pages/paned_page.h"

#include <array>

class QLabel;

namespace ninefold {

class PageButton;

/// What the player has done: an overview, the games that they solved, and those that wait.
class ProgressPage : public PanedPage {
    Q_OBJECT

public:
    ProgressPage(Session& session, QWidget* parent);

    void enter(const PageTopic& topic) override;
    void leave() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Tab : std::uint8_t { Overview, Solved, Unfinished };

    void showTab(Tab tab);
    [[nodiscard]] QWidget* makePane(Tab tab);
    void confirmDeletions();

    Session& m_session;
    QLabel* m_title;
    std::array<PageButton*, 3> m_tabs{};
};

} // namespace ninefold
