#include "gui/board_picture.h"

#include "gui/appearance.h"
#include "render/board_painter.h"

#include <QPainter>

namespace ninefold {

BoardPicture::BoardPicture(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardPicture::setScene(const Scene& scene)
{
    m_scene = scene;
    update();
}

void BoardPicture::reserveLineNumbers()
{
    m_reservesLineNumbers = true;
    update();
}

BoardGeometry BoardPicture::boardGeometry() const
{
    const qreal margin =
        m_reservesLineNumbers ? std::min(width(), height()) * BoardPainter::numberMargin : 0;
    return boardIn(m_scene.position.layout(), *this, QRectF(rect()).adjusted(margin, margin, 0, 0));
}

void BoardPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    BoardPainter(boardGeometry(), currentTheme()).paint(painter, m_scene);
}

BoardGeometry boardIn(const Layout& layout, const QWidget& widget, const QRectF& area)
{
    // At a fractional scale the widget's own corner may lie between two device pixels.
    const QPointF corner = widget.mapTo(widget.window(), QPointF());
    const auto board =
        BoardGeometry::snapped(layout, area.translated(corner), widget.devicePixelRatioF());
    return {layout, board.bounds().topLeft() - corner, board.bounds().width(), board.lines()};
}

} // namespace ninefold
