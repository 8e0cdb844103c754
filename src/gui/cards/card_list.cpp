#include "gui/cards/card_list.h"

#include "gui/appearance.h"
#include "gui/board_picture.h"
#include "gui/calm_style.h"
#include "gui/cards/card_model.h"
#include "gui/keys.h"
#include "gui/kit/labels.h"
#include "render/board_painter.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

constexpr int cardPadding = 12;
constexpr int cardGap = 12;
constexpr int leastBoardSide = 100;

/// All of a card's height but its board, with the gap below it.
int heightBesideBoard(const CardModel& cards, const QFontMetrics& metrics)
{
    return (1 + cards.detailLines()) * metrics.height() + 5 * cardPadding / 2 + cardGap;
}

void paintCaption(QPainter& painter, QRect line, const PuzzleCard& card)
{
    const auto draw = [&](const QColor& ink, Qt::AlignmentFlag side, const QString& text,
                          int width) {
        painter.setPen(ink);
        painter.drawText(line, side, painter.fontMetrics().elidedText(text, Qt::ElideRight, width));
    };
    const Theme& theme = currentTheme();
    painter.setFont(pixelFont(textUnit(), QFont::DemiBold));
    draw(theme.given, Qt::AlignLeft, card.heading, line.width());
    line.translate(0, line.height());

    painter.setFont(fontOf(TextStyle::Quiet));
    const QString badge = card.isSolved ? "✓ " + card.badge : card.badge;
    draw(card.isSolved ? theme.success : theme.entry, Qt::AlignRight, badge, line.width());
    int width = line.width() - painter.fontMetrics().horizontalAdvance(badge + ' ');
    for (const QString& detail : card.details) {
        draw(theme.note, Qt::AlignLeft, detail, std::exchange(width, line.width()));
        line.translate(0, line.height());
    }
}

class CardDelegate : public QAbstractItemDelegate {
public:
    CardDelegate(const CardModel& cards, QListView& list)
        : QAbstractItemDelegate(&list), m_cards(cards), m_list(list)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override
    {
        return m_list.gridSize().expandedTo({leastBoardSide, leastBoardSide});
    }

private:
    const CardModel& m_cards;
    const QListView& m_list;
};

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const Theme& theme = currentTheme();
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QRect whole = option.rect.adjusted(0, 0, -cardGap, -cardGap);
    drawRounded(*painter, whole, isSelected ? theme.sameDigit : theme.surface,
                option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.entry, 2.5)
                : isSelected                                  ? QPen(theme.entry)
                                                              : QPen(theme.border),
                cardPadding);

    const PuzzleCard card = m_cards.cardAt(index.row());
    QRect board = whole.adjusted(cardPadding, cardPadding, -cardPadding, 0);
    board.setHeight(option.rect.height() - heightBesideBoard(m_cards, option.fontMetrics));
    painter->save();
    if (card.position)
        BoardPainter(boardIn(card.position->layout(), m_list, board), theme)
            .paintThumbnail(*painter, {.position = *card.position});
    else
        drawRounded(*painter, board, theme.peer, theme.border);
    paintCaption(*painter,
                 {board.left(), board.bottom() + cardPadding * 2 / 3, board.width(),
                  option.fontMetrics.height()},
                 card);
    painter->restore();
}

} // namespace

CardList::CardList(CardModel& cards, QWidget* parent) : QListView(parent), m_cards(cards)
{
    setObjectName("cards");
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setItemDelegate(new CardDelegate(cards, *this));
    setModel(&cards);
    connect(this, &QListView::doubleClicked, this, &CardList::chosen);
}

void CardList::goToRow(int row)
{
    selectionModel()->setCurrentIndex(m_cards.index(std::min(row, m_cards.rowCount() - 1)),
                                      QItemSelectionModel::ClearAndSelect);
}

QSize CardList::minimumSizeHint() const
{
    return {leastBoardSide, leastBoardSide + heightBesideBoard(m_cards, fontMetrics())};
}

void CardList::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        emit chosen();
    // A view would search every card for the text that is typed.
    else if (event->text().trimmed().isEmpty() || event->matches(QKeySequence::SelectAll))
        QListView::keyPressEvent(event);
    else
        event->ignore();
}

void CardList::resizeEvent(QResizeEvent* event)
{
    // A view keeps room for its scroll bar, whether or not it shows.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 1;
    const int pitch = room / std::max(1, room / (11 * textUnit() + cardPadding + cardGap));
    const int beside = heightBesideBoard(m_cards, fontMetrics());
    const int side = std::min(pitch - 2 * cardPadding - cardGap, height() - beside);
    if (const QSize grid(pitch, std::max(leastBoardSide, side) + beside); grid != gridSize()) {
        setGridSize(grid);
        scrollTo(currentIndex());
    }
    QListView::resizeEvent(event);
}

void CardList::updateGeometries()
{
    QListView::updateGeometries();
    // The default is a whole row, three of which would pass at each notch of the wheel.
    verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
}

} // namespace ninefold
