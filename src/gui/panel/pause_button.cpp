#include "gui/panel/pause_button.h"

#include "gui/appearance.h"

#include <QPainter>

namespace ninefold {

void PauseButton::paintEvent(QPaintEvent* event)
{
    QPushButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(height() / 32., height() / 32.);
    painter.setPen(Qt::NoPen);
    painter.setBrush(currentTheme().given);
    if (isChecked())
        painter.drawPolygon(QPolygonF({{-4, -6.5}, {7, 0}, {-4, 6.5}}));
    else
        painter.drawRects(QList<QRectF>{{-5, -6, 3, 12}, {2, -6, 3, 12}});
}

} // namespace ninefold
