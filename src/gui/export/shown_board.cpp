#include "gui/export/shown_board.h"

#include "render/board_painter.h"
#include "render/hint/frame_painter.h"

#include <QImage>
#include <QPainter>

namespace ninefold {

QImage ShownBoard::image() const
{
    constexpr int side = 480;
    constexpr int margin = 10;
    constexpr int scale = 2;
    // These follow the cursor.
    Scene calm = scene;
    calm.related = calm.emphasized = {};
    if (calm.filter == Filter::None && !frame)
        calm.highlightedDigit.reset();

    QImage image(side * scale, side * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    const qreal numbers = scene.numbersLines ? side * BoardPainter::numberMargin : 0;
    const QRectF area =
        QRectF(0, 0, side, side).adjusted(margin + numbers, margin + numbers, -margin, -margin);
    const BoardGeometry geometry = BoardGeometry::snapped(scene.position.layout(), area, 1);
    BoardPainter(geometry, Theme::light()).paint(painter, calm);
    if (frame)
        paintFrame(painter, *frame, calm, geometry, Theme::light());
    return image;
}

} // namespace ninefold
