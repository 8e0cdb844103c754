#pragma once

#include <QPainter>

namespace ninefold {

/// Turns antialiasing on for one shape. Lines and fills are painted without it, to stay sharp.
class Smooth {
public:
    explicit Smooth(QPainter& painter) : m_painter(painter)
    {
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
    }
    ~Smooth() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(Smooth)

private:
    QPainter& m_painter;
};

[[nodiscard]] inline QRectF inset(const QRectF& rect, qreal margin)
{
    return rect.adjusted(margin, margin, -margin, -margin);
}

[[nodiscard]] inline QRectF squareAround(QPointF center, qreal radius)
{
    return inset({center, center}, -radius);
}

[[nodiscard]] inline QColor faded(QColor color, float opacity)
{
    color.setAlphaF(opacity);
    return color;
}

} // namespace ninefold
