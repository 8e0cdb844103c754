#include "gui/puzzles/collection_delegate.h"

#include "gui/appearance.h"
#include "gui/board_picture.h"
#include "gui/puzzles/collection_model.h"
#include "render/board_painter.h"

#include <QPainter>

namespace ninefold {
namespace {

constexpr int previewSide = 162;
constexpr int padding = 12;
constexpr qreal cardRadius = 8;
constexpr BoardPainter::Proportions largeDigits{.digit = 0.72, .note = BoardPainter::usual.note};

} // namespace

CollectionDelegate::CollectionDelegate(const CollectionModel& model, QObject* parent)
    : QAbstractItemDelegate(parent), m_model(model)
{
}

void CollectionDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                               const QModelIndex& index) const
{
    const Theme& theme = currentTheme();
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(
            QPen(option.state.testFlag(QStyle::State_HasFocus) ? theme.entry : theme.border, 2));
        painter->setBrush(theme.sameDigit);
        painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), cardRadius, cardRadius);
        painter->setRenderHint(QPainter::Antialiasing, false);
    }
    const QRect preview(option.rect.topLeft() + QPoint(padding, padding),
                        QSize(previewSide, previewSide));
    // Notes would be too small to read.
    Scene scene{.position = m_model.puzzles()[index.row()].position()};
    for (CellMarks& marks : scene.position.marks)
        marks = {.entry = marks.entry};
    BoardPainter(boardIn(*option.widget, preview), theme, largeDigits).paint(*painter, scene);

    painter->setFont(option.font);
    paintCaption(
        *painter,
        {preview.left(), preview.bottom() + padding / 2, previewSide, option.fontMetrics.height()},
        index);
    painter->restore();
}

void CollectionDelegate::paintCaption(QPainter& painter, QRect line, const QModelIndex& index) const
{
    const auto draw = [&](const QColor& ink, Qt::AlignmentFlag side, const QString& text) {
        painter.setPen(ink);
        painter.drawText(line, side,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    };
    const Theme& theme = currentTheme();
    draw(theme.given, Qt::AlignLeft, index.data().toString());
    line.translate(0, line.height());
    if (index.data(CollectionModel::SolvedRole).toBool()) {
        const QString solved = tr("✓ Solved");
        draw(theme.entry, Qt::AlignRight, solved);
        line.setWidth(line.width() - painter.fontMetrics().horizontalAdvance(solved) - padding / 2);
    }
    draw(theme.note, Qt::AlignLeft, index.data(CollectionModel::LevelRole).toString());
}

QSize CollectionDelegate::sizeHint(const QStyleOptionViewItem& option,
                                   const QModelIndex& /*index*/) const
{
    return {previewSide + 2 * padding, previewSide + 2 * padding + 2 * option.fontMetrics.height()};
}

} // namespace ninefold
