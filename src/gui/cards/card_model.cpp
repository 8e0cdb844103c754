#include "gui/cards/card_model.h"

namespace ninefold {

QVariant CardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole))
        return {};
    const PuzzleCard card = cardAt(index.row());
    // A tooltip guesses whether its text is HTML, so it is given HTML.
    if (role == Qt::ToolTipRole)
        return QStringLiteral("<qt>%1</qt>").arg(card.heading.toHtmlEscaped());
    QStringList lines = QStringList{card.heading} << card.details << card.badge;
    lines.removeAll({});
    return lines.join('\n');
}

} // namespace ninefold
