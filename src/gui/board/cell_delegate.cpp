#include "gui/board/cell_delegate.h"

#include "gui/appearance.h"
#include "gui/board/art_cache.h"
#include "gui/board/board_model.h"
#include "render/cell_painter.h"

#include <QPainter>

#include <algorithm>

namespace ninefold {

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    CellLook look{.fill = index.data(BoardModel::FillRole).value<CellFill>(),
                  .digit = index.data(BoardModel::DigitRole).value<std::optional<Digit>>(),
                  .isGiven = index.data(BoardModel::GivenRole).toBool(),
                  .isTried = index.data(BoardModel::TriedRole).toBool(),
                  .notes = index.data(BoardModel::NotesRole).value<CellNotes>(),
                  .symbols = index.data(BoardModel::SymbolsRole).value<Symbols>()};
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (isSelected)
        look.fill.tint = std::max(look.fill.tint, CellFill::Tint::SameDigit);

    // The cells cannot grow with large text, so their digits take more of them.
    const bool wantsLargeText = option.font.pointSizeF() >= 13;
    const CellPainter cell(*painter, option.rect, currentTheme(),
                           wantsLargeText ? Proportions{.digit = 0.68, .note = 0.28}
                                          : Proportions(),
                           m_art.groundOf(BoardModel::cellOf(index)));
    if (look.fill.isInMargin)
        painter->fillRect(option.rect, currentTheme().window);
    cell.paintFill(look.fill);
    m_art.underlay().paint(*painter, option.rect);
    if (m_art.groundOf(BoardModel::cellOf(index)).needsRimFor(look.fill))
        m_art.underlay().paintRim(*painter, option.rect, look.fill, currentTheme());
    cell.paintContent(look);
    if (isSelected)
        cell.paintSelectionOutline();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                             const QModelIndex& /*index*/) const
{
    // A fixed size, since measuring would load a font before the first paint needs it.
    return {48, 48};
}

} // namespace ninefold
