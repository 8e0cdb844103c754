#include "gui/pages/play_page.h"

#include "gui/board/board_view.h"
#include "gui/panel/side_panel.h"
#include "ui_side_panel.h"

namespace ninefold {

PlayPage::PlayPage(QWidget* parent) : BoardPage(parent), m_panel(new SidePanel(this))
{
    // What the game has just offered is the first stop after the board.
    const Ui::SidePanel& parts = m_panel->parts();
    QWidget* previous = &board();
    for (QPushButton* button :
         parts.win->buttons() + parts.notice->buttons() + parts.card->buttons())
        setTabOrder(std::exchange(previous, button), button);
    connect(parts.card, &Card::focusReleased, &board(), qOverload<>(&QWidget::setFocus));
}

void PlayPage::enter(const PageTopic& /*topic*/)
{
    board().setFocus();
}

void PlayPage::placePanel(const QRect& place, const PanelMetrics& metrics)
{
    m_panel->arrange(metrics);
    m_panel->setGeometry(place);
}

} // namespace ninefold
