#include "gui/window/play_area.h"

#include "gui/appearance.h"
#include "gui/board/board_view.h"
#include "gui/panel/side_panel.h"
#include "ui_side_panel.h"

#include <QEvent>
#include <QLabel>
#include <QScreen>

#include <algorithm>

namespace ninefold {

PlayArea::PlayArea(QWidget* parent)
    : QWidget(parent), m_warning(new QLabel(this)), m_board(new BoardView(this)),
      m_panel(new SidePanel(this))
{
    m_warning->setObjectName("warning");
    m_warning->setTextFormat(Qt::PlainText);
    m_warning->setWordWrap(true);
    m_warning->setContentsMargins(16, 6, 16, 6);
    m_warning->setAutoFillBackground(true);
    m_warning->setBackgroundRole(QPalette::Base);
    setInk(m_warning, Ink::Error);
    m_warning->hide();

    // What the game has just offered is the first stop after the board.
    QList<QWidget*> stops{m_board, m_panel->parts().nextPuzzle};
    for (QPushButton* button : m_panel->parts().card->buttons())
        stops << button;
    for (qsizetype stop = 1; stop < stops.size(); ++stop)
        setTabOrder(stops[stop - 1], stops[stop]);
}

void PlayArea::showWarning(const QString& text)
{
    // Arranging before the window has its size would load fonts that are never shown.
    if (text == m_warning->text())
        return;
    m_warning->setText(text);
    m_warning->setVisible(!text.isEmpty());
    arrange();
}

QSize PlayArea::minimumSizeHint() const
{
    const int largeText = std::max(0, fontInfo().pixelSize() - 14);
    return (QSize(560, 480) + QSize(26, 10) * largeText).boundedTo(screen()->availableSize() * 0.9);
}

void PlayArea::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

void PlayArea::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void PlayArea::arrange()
{
    const int warningHeight = m_warning->isHidden() ? 0 : m_warning->heightForWidth(width());
    m_warning->setGeometry(0, 0, width(), warningHeight);
    const QRect area = rect().adjusted(0, warningHeight, 0, 0);

    // All lengths are those of a window of 1020 by 716, times a scale.
    const bool portrait = area.height() > area.width();
    const qreal fit = portrait ? std::min(area.width() / 720., area.height() / 1060.)
                               : std::min(area.width() / 1020., area.height() / 686.);
    const qreal scale = std::max(0.78, fit > 1 ? 1 + (fit - 1) * 0.7 : fit);
    const int margin = qRound(std::max(18., 27 * fit));
    const int textSize = fontInfo().pixelSize();

    if (portrait) {
        const int panelHeight = std::max(qRound(326 * scale), 14 * textSize);
        const int side =
            std::min(area.width() - 2 * margin, area.height() - panelHeight - 3 * margin);
        const int top = area.center().y() - (side + margin + panelHeight) / 2;
        const int panelWidth = std::min(std::max({qRound(680 * scale), 35 * textSize, side}),
                                        area.width() - 2 * margin);
        placeBoard({area.center().x() - side / 2, top}, side, margin);
        m_panel->arrange(SidePanel::Place::Below, scale);
        m_panel->setGeometry(area.center().x() - panelWidth / 2, top + side + margin, panelWidth,
                             panelHeight);
        return;
    }
    const int panelWidth = std::max(qRound(300 * scale), 17 * textSize);
    const int fullHeight = area.height() - 2 * margin;
    const int side = std::min(fullHeight, area.width() - panelWidth - 3 * margin);
    const int left = area.center().x() - (side + margin + panelWidth) / 2;
    const int panelHeight =
        std::min(std::max({qRound(632 * scale), 32 * textSize, side}), fullHeight);
    const int top = area.center().y() - panelHeight / 2;
    placeBoard({left, top + (panelHeight - side) / 2}, side, margin);
    m_panel->arrange(SidePanel::Place::Beside, scale);
    m_panel->setGeometry(left + side + margin, top, panelWidth, panelHeight);
}

void PlayArea::placeBoard(QPoint corner, int side, int margin)
{
    // The view reaches into the margin, where a hint writes row and column numbers.
    m_board->setGeometry(QRect(corner, QSize(side, side)).adjusted(-margin, -margin, 0, 0));
    m_board->setNumberMargin(margin);
}

} // namespace ninefold
