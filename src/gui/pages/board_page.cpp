#include "gui/pages/board_page.h"

#include "gui/board/board_view.h"
#include "gui/kit/labels.h"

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

BoardPage::BoardPage(QWidget* parent) : Page(parent), m_board(new BoardView(this))
{
    setFocusProxy(m_board);
}

void BoardPage::setPortrait(bool portrait)
{
    if (std::exchange(m_isPortrait, portrait) != portrait)
        arrange();
}

void BoardPage::setCompanion(QWidget* companion)
{
    if (companion == m_companion)
        return;
    if (QWidget* former = std::exchange(m_companion, companion))
        former->hide();
    arrange();
    if (companion)
        companion->show();
}

void BoardPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

void BoardPage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void BoardPage::arrange()
{
    if (m_isPortrait)
        arrangeBelow();
    else
        arrangeBeside();
}

/// All lengths are those of a page of 1020 by 686, times a scale.
void BoardPage::arrangeBeside()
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
    // A low window has width to spare beside its board.
    const int leastWidth = m_companion ? 200 : std::clamp(room - fullHeight, 200, 280);
    const int usualWidth =
        std::max(leastWidth, qRound((m_companion ? 256 : 300) * std::min(fit, scale)));
    const int panelWidth =
        std::max(usualWidth,
                 std::min(qRound(15.5 * wantedText), std::max(room - fullHeight, room * 36 / 100)));
    const qreal textSize = std::min(wantedText, panelWidth / 13.);

    const QSize squares = squaresIn({room - panelWidth, fullHeight}, margin / 2);
    const int left = margin + (room - squares.width() - panelWidth) / 2;
    const int panelHeight = std::min(
        std::max({qRound(632 * scale), qRound(32 * textSize), squares.height()}), fullHeight);
    const int top = rect().center().y() - panelHeight / 2;
    placeSquares({QPoint(left, top + (panelHeight - squares.height()) / 2), squares}, margin);
    placePanel({left + squares.width() + gap, top, panelWidth, panelHeight},
               {.isBelow = false, .scale = scale, .textSize = textSize});
}

/// All lengths are those of a page of 720 by 1020, times a scale.
void BoardPage::arrangeBelow()
{
    const qreal fit = std::min(width() / 720., height() / 1020.);
    const qreal scale = panelScaleFor(fit);
    const int margin = qRound(std::max(14., 26 * fit));
    const qreal textSize = std::min(panelTextFor(scale), (width() - 3 * margin) / 26.);

    const int panelHeight = std::max(qRound(350 * scale), qRound(15 * textSize));
    const QSize squares =
        squaresIn({width() - 2 * margin, height() - panelHeight - 3 * margin}, margin / 2);
    const int top = rect().center().y() - (squares.height() + margin + panelHeight) / 2;
    const int panelWidth =
        std::min(std::max({qRound(680 * scale), qRound(35 * textSize), squares.width()}),
                 width() - 2 * margin);
    const int middle = rect().center().x();
    placeSquares({QPoint(middle - squares.width() / 2, top), squares}, margin);
    placePanel({middle - panelWidth / 2, top + squares.height() + margin, panelWidth, panelHeight},
               {.isBelow = true, .scale = scale, .textSize = textSize});
}

QSize BoardPage::squaresIn(QSize room, int gap) const
{
    if (!m_companion)
        return QSize(1, 1) * std::min(room.width(), room.height());
    const int abreast = std::min((room.width() - gap) / 2, room.height());
    const int stacked = std::min(room.width(), (room.height() - gap) / 2);
    // Rows are easier to compare abreast, which is worth a slightly smaller size.
    return 10 * abreast >= 9 * stacked ? QSize(2 * abreast + gap, abreast)
                                       : QSize(stacked, 2 * stacked + gap);
}

void BoardPage::placeSquares(const QRect& place, int margin)
{
    const int side = std::min(place.width(), place.height());
    QRect square(place.topLeft(), QSize(side, side));
    if (m_companion)
        m_companion->setGeometry(square);
    square.moveBottomRight(place.bottomRight());
    // The view reaches into the margin, where a hint writes row and column numbers.
    m_board->setGeometry(square.adjusted(-margin, -margin, 0, 0));
    m_board->setNumberMargin(margin);
}

} // namespace ninefold
