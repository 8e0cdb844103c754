#include "gui/puzzles/card_delegate.h"

#include "gui/appearance.h"
#include "gui/board_picture.h"
#include "gui/calm_style.h"
#include "render/board_painter.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

constexpr int padding = 12;
constexpr Proportions largeDigits{.digit = 0.72};

/// Wide enough for the text under it.
int boardSideFor(const QFontMetrics& metrics)
{
    return std::max(162, 9 * metrics.height());
}

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const Position& position)
{
    // Notes would be too small to read.
    Scene scene{.position = position};
    for (CellMarks& marks : scene.position.marks)
        marks = {.entry = marks.entry, .color = marks.color};
    BoardPainter(geometry, currentTheme(), largeDigits).paint(painter, scene);
}

void paintCaption(QPainter& painter, QRect line, const PuzzleCard& card)
{
    const auto draw = [&](const QColor& ink, Qt::AlignmentFlag side, const QString& text,
                          int width) {
        painter.setPen(ink);
        painter.drawText(line, side, painter.fontMetrics().elidedText(text, Qt::ElideRight, width));
    };
    const Theme& theme = currentTheme();
    draw(theme.given, Qt::AlignLeft, card.heading, line.width());
    line.translate(0, line.height());
    draw(theme.entry, Qt::AlignRight, card.badge, line.width());
    int width = line.width() - painter.fontMetrics().horizontalAdvance(card.badge + ' ');
    for (const QString& detail : card.details) {
        draw(theme.note, Qt::AlignLeft, detail, std::exchange(width, line.width()));
        line.translate(0, line.height());
    }
}

} // namespace

CardDelegate::CardDelegate(Source cardAt, int detailLines, QObject* parent)
    : QAbstractItemDelegate(parent), m_cardAt(std::move(cardAt)), m_detailLines(detailLines)
{
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const Theme& theme = currentTheme();
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    if (isSelected || hasFocus)
        drawRounded(*painter, option.rect.adjusted(1, 1, -1, -1),
                    isSelected ? QBrush(theme.sameDigit) : QBrush(),
                    QPen(hasFocus ? theme.entry : theme.border, 2));

    const PuzzleCard card = m_cardAt(index);
    const int side = boardSideFor(option.fontMetrics);
    const QRect board(option.rect.topLeft() + QPoint(padding, padding), QSize(side, side));
    painter->save();
    if (card.position)
        paintBoard(*painter, boardIn(card.position->layout(), *option.widget, board),
                   *card.position);
    else
        drawRounded(*painter, board, theme.peer, QPen(theme.border, 1));
    painter->setFont(option.font);
    paintCaption(*painter,
                 {board.left(), board.bottom() + padding / 2, side, option.fontMetrics.height()},
                 card);
    painter->restore();
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    const int side = boardSideFor(option.fontMetrics) + 2 * padding;
    return {side, side + (1 + m_detailLines) * option.fontMetrics.height()};
}

} // namespace ninefold
