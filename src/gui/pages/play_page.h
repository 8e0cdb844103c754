#pragma once

#include "gui/pages/board_page.h"

namespace ninefold {

class SidePanel;

/// The game's board and its panel. `Presenter` fills both.
class PlayPage : public BoardPage {
    Q_OBJECT

public:
    explicit PlayPage(QWidget* parent);

    [[nodiscard]] SidePanel& panel() const { return *m_panel; }

    void enter(const PageTopic& topic) override;

protected:
    void placePanel(const QRect& place, const PanelMetrics& metrics) override;

private:
    SidePanel* m_panel;
};

} // namespace ninefold
