#include "gui/board_picture.h"

#include "gui/appearance.h"
#include "render/board_painter.h"
#include "render/hint/dressed_scene.h"
#include "render/hint/frame_painter.h"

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

void BoardPicture::setFrame(const Position& position, const Frame& frame)
{
    m_frame = frame;
    setAccessibleDescription(frame.text);
    setScene(dressedFor({.position = position}, frame));
}

BoardGeometry BoardPicture::boardGeometry() const
{
    // A frame may number rows and columns, and the board must not move when it does.
    const qreal margin = m_frame ? std::min(width(), height()) * BoardPainter::numberMargin : 0;
    return boardIn(m_scene.position.layout(), *this, QRectF(rect()).adjusted(margin, margin, 0, 0));
}

void BoardPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    BoardPainter(boardGeometry(), currentTheme()).paint(painter, m_scene);
    if (m_frame)
        paintFrame(painter, *m_frame, m_scene, boardGeometry(), currentTheme());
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
