#include "gui/board/cover.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "render/shapes.h"

namespace ninefold {

void paintCover(QPainter& painter, const QRectF& area, const QString& words)
{
    const Theme& theme = currentTheme();
    drawRounded(painter, area, theme.surface, theme.border);
    // Nine blank tiles stand for the puzzle, which is only out of sight.
    const qreal pitch = area.width() / 14;
    const QPointF corner = area.center() - QPointF(1.5 * pitch, 2.4 * pitch);
    for (int tile = 0; tile < 9; ++tile) {
        const int row = tile / 3;
        const int column = tile % 3;
        const QRectF place(corner + QPointF(column, row) * pitch, QSizeF(pitch, pitch));
        drawRounded(painter, inset(place, pitch / 14), theme.sameDigit, Qt::NoPen);
    }
    painter.setFont(pixelFont(area.width() / 20, QFont::DemiBold));
    painter.setPen(theme.given);
    painter.drawText(area.adjusted(0, area.height() / 2 + pitch * 1.1, 0, 0), Qt::AlignHCenter,
                     words);
}

} // namespace ninefold
