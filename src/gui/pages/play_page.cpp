#include "gui/pages/play_page.h"

#include "gui/board/board_view.h"
#include "gui/kit/labels.h"
#include "gui/panel/side_panel.h"
#include "ui_side_panel.h"

#include <QEvent>
#include <algorithm>

namespace ninefold {
namespace {

/// The panel grows less than the window does, and shrinks only so far.
qreal panelScaleFor(qreal fit)
{
    return std::max(0.76, fit > 1 ? 1 + (fit - 1) * 0.7 : fit);
}

/// The text grows with the window, and follows the desktop's size where that is the larger.
qreal panelTextFor(qreal scale)
{
    return std::max<qreal>(14 * std::max(scale, 0.9), textUnit());
}

} // namespace

PlayPage::PlayPage(QWidget* parent)
    : Page(parent), m_board(new BoardView(this)), m_panel(new SidePanel(this))
{
    setFocusProxy(m_board);
    // What the game has just offered is the first stop after the board.
    const Ui::SidePanel& parts = m_panel->parts();
    QWidget* previous = m_board;
    for (QPushButton* button :
         parts.win->buttons() + parts.notice->buttons() + parts.card->buttons())
        setTabOrder(std::exchange(previous, button), button);
}

void PlayPage::enter(const PageTopic& /*topic*/)
{
    m_board->setFocus();
}

void PlayPage::setPortrait(bool portrait)
{
    if (std::exchange(m_isPortrait, portrait) != portrait)
        arrange();
}

void PlayPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

void PlayPage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void PlayPage::arrange()
{
    if (m_isPortrait)
        arrangeBelow();
    else
        arrangeBeside();
}

/// All lengths are those of a page of 1020 by 686, times a scale.
void PlayPage::arrangeBeside()
{
    const qreal fit = std::min(width() / 1020., height() / 686.);
    const qreal scale = panelScaleFor(fit);
    const int margin = qRound(std::max(14., 26 * fit));
    const int fullHeight = height() - 2 * margin;
    // The left margin holds a hint's row numbers. In a small window the other two give way.
    const int gap = fit < 0.7 ? 9 : margin;
    const int room = width() - margin - 2 * gap;

    // Large text takes the width that the board leaves, and no more than a third from the board.
    const qreal wantedText = panelTextFor(scale);
    const int usualWidth = qRound(std::max(200., 300 * std::min(fit, scale)));
    const int panelWidth =
        std::max(usualWidth,
                 std::min(qRound(15.5 * wantedText), std::max(room - fullHeight, room * 36 / 100)));
    const qreal textSize = std::min(wantedText, panelWidth / 13.);

    const int side = std::min(fullHeight, room - panelWidth);
    const int left = margin + (room - side - panelWidth) / 2;
    const int panelHeight =
        std::min(std::max({qRound(632 * scale), qRound(32 * textSize), side}), fullHeight);
    const int top = rect().center().y() - panelHeight / 2;
    placeBoard({left, top + (panelHeight - side) / 2}, side, margin);
    m_panel->arrange(SidePanel::Place::Beside, scale, textSize);
    m_panel->setGeometry(left + side + gap, top, panelWidth, panelHeight);
}

/// All lengths are those of a page of 720 by 1020, times a scale.
void PlayPage::arrangeBelow()
{
    const qreal fit = std::min(width() / 720., height() / 1020.);
    const qreal scale = panelScaleFor(fit);
    const int margin = qRound(std::max(14., 26 * fit));
    const qreal textSize = std::min(panelTextFor(scale), (width() - 3 * margin) / 26.);

    const int panelHeight = std::max(qRound(326 * scale), qRound(14 * textSize));
    const int side = std::min(width() - 2 * margin, height() - panelHeight - 3 * margin);
    const int top = rect().center().y() - (side + margin + panelHeight) / 2;
    const int panelWidth = std::min(std::max({qRound(680 * scale), qRound(35 * textSize), side}),
                                    width() - 2 * margin);
    placeBoard({rect().center().x() - side / 2, top}, side, margin);
    m_panel->arrange(SidePanel::Place::Below, scale, textSize);
    m_panel->setGeometry(rect().center().x() - panelWidth / 2, top + side + margin, panelWidth,
                         panelHeight);
}

void PlayPage::placeBoard(QPoint corner, int side, int margin)
{
    // The view reaches into the margin, where a hint writes row and column numbers.
    m_board->setGeometry(QRect(corner, QSize(side, side)).adjusted(-margin, -margin, 0, 0));
    m_board->setNumberMargin(margin);
}

} // namespace ninefold
