#include "gui/learn/frame_picture.h"

#include "gui/appearance.h"
#include "render/hint/frame_painter.h"

#include <QPainter>

namespace ninefold {

FramePicture::FramePicture(QWidget* parent) : BoardPicture(parent)
{
    reserveLineNumbers();
}

void FramePicture::setFrame(const Position& position, const Frame& frame)
{
    m_frame = frame;
    setAccessibleDescription(frame.text);
    setScene(dressedFor({.position = position}, frame));
}

void FramePicture::paintEvent(QPaintEvent* event)
{
    BoardPicture::paintEvent(event);
    QPainter painter(this);
    paintFrame(painter, m_frame, scene(), boardGeometry(), currentTheme());
}

} // namespace ninefold
